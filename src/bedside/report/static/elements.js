"use strict";

// Text reaches the page only as text nodes. Nothing here, or after, ever parses HTML.
const UNPRINTABLE = /[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]/g;

function printable(text) {
  return text.replaceAll("\r\n", "\n").replace(UNPRINTABLE, (sign) => {
    const code = sign.charCodeAt(0).toString(16);
    return code.length > 2 ? `\\u${code}` : `\\x${code.padStart(2, "0")}`;
  });
}

function el(tag, attributes, ...children) {
  const made = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
  for (const child of children.flat(Infinity)) {
    if (child) made.append(typeof child === "string" ? printable(child) : child);
  }
  return made;
}

const byId = (id) => document.getElementById(id);
const spoken = (name) => name.replaceAll("_", " ");
const figure = (value) => (value == null ? "unscored" : value.toFixed(3));
const badge = (words, warns) => el("span", { class: warns ? "badge warns" : "badge" }, words);
