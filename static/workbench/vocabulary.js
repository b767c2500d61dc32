// The vocabulary, fetched once and kept from passage to passage until its revision changes.

import { makeSearch } from "./search.js";

let kept = null;

export async function loadVocabulary(url, revision) {
  if (kept?.revision !== revision) {
    const response = await fetch(url, { headers: { Accept: "application/json" } });
    kept = prepare(await response.json());
  }
  return kept;
}

function prepare({ revision, tropes }) {
  const byId = new Map(tropes.map((trope) => [trope.id, Object.assign(trope, { narrower: [] })]));
  for (const trope of tropes) {
    byId.get(trope.broader.find((id) => byId.has(id)))?.narrower.push(trope.id);
    // Confusion runs both ways, whichever of the two tropes records it.
    for (const other of trope.confusable.map((id) => byId.get(id))) {
      if (other && !other.confusable.includes(trope.id)) other.confusable.push(trope.id);
    }
  }
  const categories = [...new Set(tropes.map((trope) => trope.category))].filter(Boolean).sort();
  return { revision, tropes, byId, categories, search: makeSearch(tropes) };
}
