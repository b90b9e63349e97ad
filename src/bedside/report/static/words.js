// Small phrases, in the same words as the rest of the page.
const count = (number, noun) => `${number.toLocaleString("en")} ${noun}${number === 1 ? "" : "s"}`;
const capitalised = (text) => text.charAt(0).toUpperCase() + text.slice(1);
const tagInWords = (tag) => spoken(tag).replace(":", ": ");
const nameOf = (item) => item.name ?? item.id;

// Each tone has a sign and an outline of its own, so that colour is never the only difference.
const SIGNS = { grave: "✗ ", lost: "− ", passed: "✓ " };
const tag = (words, tone = "") => el("span", { class: `badge ${tone}` }, SIGNS[tone], words);
