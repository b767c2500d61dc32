// Search as you type over names, aliases and rule text, forgiving endings and typos.

const WEIGHTS = { name: 10, aliases: 7, id: 4, present_when: 2.5, definition: 2, category: 1, absent_when: 0.6 };
const FILLER = new Set("a an and are at by for her his in is it of on or s that the their to who with".split(" "));

const words = (text) =>
  text.normalize("NFKD").replace(/[\u0300-\u036f'’]/g, "").toLowerCase().match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];
const stem = (word) => (word.length > 3 ? word.replace(/ying$/, "ie").replace(/(ing|ed|es|e|s)$/, "") : word.replace(/e$/, ""));

export function makeSearch(tropes) {
  const index = new Map(); // word -> trope -> weight
  for (const trope of tropes) {
    for (const [field, weight] of Object.entries(WEIGHTS)) {
      for (const word of words(String(trope[field]))) {
        const holders = index.get(word) ?? index.set(word, new Map()).get(word);
        holders.set(trope, Math.max(holders.get(trope) ?? 0, weight));
      }
    }
  }
  const terms = [...index].map(([word, holders]) => ({ word, root: stem(word), holders }));
  const names = new Map(tropes.map((trope) => [trope, words(trope.name).join(" ")]));
  const cache = new Map();

  // How well each trope matches one word of the query.
  function scoresFor(typed) {
    if (cache.has(typed)) return cache.get(typed);
    const scores = new Map();
    const root = stem(typed);
    const slips = typed.length > 7 ? 2 : typed.length > 3 ? 1 : 0;
    const isAWord = index.has(typed);
    for (const term of terms) {
      let fit = term.word === typed ? 1 : term.root === root ? 0.9 : term.word.startsWith(typed) ? 0.75 : 0;
      if (!fit && slips && isClose(typed, term.word, slips)) fit = isAWord ? 0.15 : 0.55;
      if (!fit) continue;
      for (const [trope, weight] of term.holders) scores.set(trope, Math.max(scores.get(trope) ?? 0, fit * weight));
    }
    cache.set(typed, scores);
    return scores;
  }

  return (query) => {
    const all = words(query);
    const telling = all.filter((word) => !FILLER.has(word));
    const wanted = telling.length ? telling : all;
    const found = new Map();
    for (const word of wanted) {
      const scores = scoresFor(word);
      const rarity = Math.log(1 + tropes.length / (scores.size || 1));
      for (const [trope, score] of scores) {
        const match = found.get(trope) ?? found.set(trope, { trope, words: 0, score: 0 }).get(trope);
        match.words += 1;
        match.score += Math.sqrt(score) * rarity;
      }
    }
    const phrase = all.join(" ");
    const rank = ({ trope, words, score }) => {
      const name = names.get(trope);
      const bonus = name === phrase || trope.id === query ? 1000 : name.startsWith(phrase) ? 100 : 0;
      return bonus + score * words ** 2 - name.length / 1000;
    };
    const matches = [...found.values()].map((match) => [rank(match), match.trope]);
    return matches.sort((a, b) => b[0] - a[0]).map(([, trope]) => trope);
  };
}

// Whether `typed` is within so many slips of the word, or of its start: a wrong, missing, extra or swapped letter.
function isClose(typed, word, slips) {
  if (word.length < typed.length - slips) return false;
  const columns = Math.min(word.length, typed.length + slips);
  let before = [];
  let last = Array.from({ length: columns + 1 }, (_, j) => j);
  for (let i = 1; i <= typed.length; i++) {
    const row = [i];
    let best = i;
    for (let j = 1; j <= columns; j++) {
      row[j] = Math.min(last[j] + 1, row[j - 1] + 1, last[j - 1] + (typed[i - 1] !== word[j - 1]));
      if (i > 1 && j > 1 && typed[i - 1] === word[j - 2] && typed[i - 2] === word[j - 1]) {
        row[j] = Math.min(row[j], before[j - 2] + 1);
      }
      best = Math.min(best, row[j]);
    }
    if (best > slips) return false;
    [before, last] = [last, row];
  }
  // Four letters are too few to guess the rest of a longer word from, with one of them wrong.
  return typed.length > 4 || (word.length === columns && last[columns] <= slips);
}
