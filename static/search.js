// Search as you type over a vocabulary. Every word of the query must start a word of the trope.

const words = (text) =>
  text.normalize("NFKD").replace(/[\u0300-\u036f'’]/g, "").toLowerCase().match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];

const spaced = (...texts) => ` ${words(texts.join(" ")).join(" ")}`;

export function makeSearch(tropes) {
  const index = tropes.map((trope) => ({
    trope,
    // A match in an earlier layer ranks higher.
    layers: [
      spaced(trope.name),
      spaced(trope.id, ...trope.aliases),
      spaced(trope.category, trope.definition, trope.present_when),
    ],
  }));

  return (query) => {
    const wanted = words(query).map((word) => ` ${word}`);
    const whole = wanted.join("");
    const ranked = [];
    for (const { trope, layers } of index) {
      const depths = wanted.map((word) => layers.findIndex((layer) => layer.includes(word)));
      if (depths.includes(-1)) continue;
      const bonus = layers[0] === whole ? 1 : layers[0].startsWith(whole) ? 0.5 : 0;
      ranked.push({ trope, rank: depths.reduce((sum, depth) => sum + depth, 0) - bonus });
    }
    return ranked.sort((a, b) => a.rank - b.rank).map(({ trope }) => trope);
  };
}
