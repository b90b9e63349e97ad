// Finds words and "quoted phrases", whatever Markdown or line breaks lie between their words.
function patternOf(phrase) {
  const escaped = (word) => word.replace(/[.*+?^${}()|[\]\\/]/g, "\\$&").replace(/['‘’]/g, "['‘’]");
  const words = phrase.split(/[\s*]+/).filter(Boolean);
  return words.length ? new RegExp(words.map(escaped).join("[\\s*_`]+"), "gi") : null;
}

function searchPatterns(search = "") {
  const terms = [...search.matchAll(/["“”]([^"“”]*)["“”]?|[^\s"“”]+/g)];
  return terms.map(([word, phrase]) => patternOf(phrase ?? word)).filter(Boolean);
}

// Gives the words around the first term, or nothing unless the texts hold every term.
function found(patterns, texts) {
  const held = texts.filter(Boolean);
  if (!patterns.every((pattern) => held.some((text) => text.search(pattern) >= 0))) return null;
  const text = held.find((each) => each.search(patterns[0]) >= 0);
  const at = text.search(patterns[0]);
  const [from, to] = [Math.max(at - 60, 0), at + 160];
  return `${from ? "…" : ""}${text.slice(from, to).replaceAll("**", "").toWellFormed()}${to < text.length ? "…" : ""}`;
}

// Wraps each match in a mark, even one that runs through bold or italic text.
function highlight(block, patterns, kind = "") {
  for (const pattern of patterns) {
    const walker = document.createTreeWalker(block, NodeFilter.SHOW_TEXT);
    const pieces = [];
    let whole = "";
    let last;
    while (walker.nextNode()) {
      const paragraph = walker.currentNode.parentElement.closest("p, li, td, pre, div");
      whole += last && paragraph !== last ? "\n" : "";
      pieces.unshift({ node: walker.currentNode, start: whole.length });
      whole += walker.currentNode.data;
      last = paragraph;
    }
    for (const match of [...whole.matchAll(pattern)].reverse()) {
      for (const { node, start } of pieces) {
        const [from, to] = [
          Math.max(match.index - start, 0),
          Math.min(match.index + match[0].length - start, node.length),
        ];
        if (from >= to) continue;
        const range = new Range();
        range.setStart(node, from);
        range.setEnd(node, to);
        range.surroundContents(el("mark", { class: kind }));
      }
    }
  }
}

function highlightSearch(within, patterns) {
  for (const block of patterns.length ? within.querySelectorAll(".prose, .reason, .searched") : [])
    highlight(block, patterns);
}
