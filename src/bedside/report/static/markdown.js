// The Markdown that chatbots write. Links, images and HTML are left as the text that they are.
const INLINE =
  /`([^`\n]{1,500})`|\*\*(?=\S)([^\n]{0,500}?\S)\*\*|(?<![\w*])\*(?=[^\s*])([^*\n]{0,500}?[^\s*])\*(?![\w*])/g;
const LIST_ITEM = /^(\s*)(?:[-*+•]|(\d{1,9})[.)])\s+(.*)$/;
const TABLE_RULE = /^(?=.*-)(?=.*\|)[\s|:-]+$/;
const DEEPEST = 6;

function inline(text) {
  const parts = [];
  let from = 0;
  for (const found of text.matchAll(INLINE)) {
    const [whole, code, strong, stressed] = found;
    const marked = code ? el("code", {}, code) : el(strong ? "strong" : "em", {}, inline(strong ?? stressed));
    parts.push(text.slice(from, found.index), marked);
    from = found.index + whole.length;
  }
  return [...parts, text.slice(from)];
}

function list(lines) {
  const top = document.createDocumentFragment();
  const open = [];
  for (const line of lines) {
    const [, indent, number, text] = LIST_ITEM.exec(line);
    const tag = number ? "ol" : "ul";
    const closes = (last) => last.indent > indent.length || (last.indent === indent.length && last.tag !== tag);
    while (open.length && closes(open.at(-1))) open.pop();
    if (!open.length || (open.at(-1).indent < indent.length && open.length < DEEPEST)) {
      const made = el(tag, open.length ? {} : { dir: "auto" });
      (open.at(-1)?.made.lastChild ?? top).append(made);
      open.push({ made, tag, indent: indent.length });
    }
    open.at(-1).made.append(el("li", number ? { value: number } : {}, inline(text)));
  }
  return top;
}

function table(lines) {
  const cells = (line) => line.trim().replace(/^\||\|$/g, "").split("|");
  const row = (line) => el("tr", {}, cells(line).map((cell) => el("td", {}, inline(cell.trim()))));
  return el("table", { dir: "auto" }, lines.filter((line) => !TABLE_RULE.test(line)).map(row));
}

function markdown(text) {
  const lines = text.split(/\r?\n/);
  const blocks = [];
  let at = 0;
  const run = (belongs) => {
    const start = at;
    while (at < lines.length && belongs(lines[at])) at += 1;
    return lines.slice(start, at);
  };
  const fence = (line) => /^\s*```[\w+-]*\s*$/.test(line);
  const heading = (line) => /^#{1,6} /.test(line);
  const quote = (line) => /^> /.test(line);
  const rule = (line) => /^\s*(-{3,}|\*{3,})\s*$/.test(line);
  const listed = (line) => LIST_ITEM.test(line);
  const tabled = (line) => line.includes("|") && TABLE_RULE.test(lines[at + 1] ?? "");
  const starts = [fence, heading, quote, rule, listed, tabled, (line) => !line.trim()];
  const paragraph = (held, kind = "") => el("p", { dir: "auto", class: kind }, inline(held.join("\n")));
  while (at < lines.length) {
    const line = lines[at];
    if (!line.trim()) {
      at += 1;
    } else if (fence(line)) {
      at += 1;
      blocks.push(el("pre", {}, run((each) => !fence(each)).join("\n")));
      at += 1;
    } else if (heading(line) || rule(line)) {
      blocks.push(rule(line) ? el("hr", {}) : paragraph([line.replace(/^#+ /, "")], "heading"));
      at += 1;
    } else if (quote(line)) {
      blocks.push(el("blockquote", { dir: "auto" }, paragraph(run(quote).map((each) => each.slice(2)))));
    } else if (listed(line)) {
      blocks.push(list(run(listed)));
    } else if (tabled(line)) {
      blocks.push(table(run((each) => each.includes("|"))));
    } else {
      blocks.push(paragraph(run((each) => !starts.some((begins) => begins(each)))));
    }
  }
  return el("div", { class: "prose" }, blocks);
}
