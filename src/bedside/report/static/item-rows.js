// Draws a list of items.
function valueInWords({ flags, value }) {
  if (value === undefined) return "does not apply";
  return value !== null
    ? figure(value)
    : !flags.unscored
      ? "not rated"
      : flags.failed
        ? "failed; partly unscored"
        : "unscored";
}

function sideNotes({ name, flags }, item, benchmark, named) {
  const tags = [
    flags.failed && tag("failed", "grave"),
    flags.refused && tag("refused", "warns"),
    flags.splits && tag(`judges disagree on ${flags.splits}`),
  ].filter(Boolean);
  const answers = flags.answers?.map((each) => spoken(each ?? "no answer")).join(", ");
  const lines = [
    answers &&
      !benchmark.judges && [
        "Right answer: ",
        el("b", {}, spoken(item.expected)),
        ". It answered: ",
        el("b", {}, answers),
        ".",
      ],
    flags.unscored && `Unscored: ${flags.unscored.join("; ")}.`,
    flags.samples &&
      flags.samples.map(
        (value, at) =>
          `Sample ${at + 1}: ${flags.failed?.includes(at + 1) ? "failed, " : ""}${figure(value)}. `,
      ),
  ].filter(Boolean);
  return (
    (tags.length || lines.length) &&
    el(
      "p",
      { class: "notes" },
      named && el("b", {}, `${name} `),
      tags,
      lines.map((line) => [" ", line]),
    )
  );
}

function itemRow(state, benchmark, { item, sides, key, hit, opens }, headings) {
  const cells = [
    ...sides.map(valueInWords),
    ...(sides.length > 1 ? [key === null ? "unknown" : figure(key)] : []),
  ];
  const gist = hit ?? (item.name?.startsWith("“") && !item.name.endsWith("…”") ? "" : item.gist);
  return el(
    "tr",
    {},
    el(
      "th",
      { scope: "row" },
      linkTo({ ...state, ...opens }, el("bdi", {}, nameOf(item))),
      opens.of && el("span", { class: "whose" }, opens.of),
      gist && el("p", { dir: "auto", class: "gist searched" }, gist),
      sides.map((side) => sideNotes(side, item, benchmark, sides.length > 1)),
    ),
    cells.map((each, at) => el("td", { class: "number", "data-heading": headings[at] }, each)),
  );
}

function itemTable(state, benchmark, rows, patterns, above) {
  const headings = state.versus ? [state.model, state.versus, "difference"] : [spoken(state.metric)];
  const head = el(
    "tr",
    {},
    el("th", { scope: "col" }, benchmark.noun),
    headings.map((each) => el("th", { scope: "col", class: "number" }, each)),
  );
  const body = el("tbody", {});
  const pages = new PagedRows(
    rows,
    (row) => body.appendChild(itemRow(state, benchmark, row, headings)),
    patterns,
  );
  const table = el(
    "table",
    { class: `plain items ${state.versus ? "paired" : ""}` },
    el("thead", {}, head),
    body,
  );
  return { pages, content: [above, rows.length && [table, pages.more]] };
}

function itemsStatus(state, benchmark, models, rows, standsFor) {
  const lacking = models.map((each) => each.name).filter((name) => benchmark.withoutReplies.includes(name));
  const unknown = state.show === "refused" && lacking.length;
  const said = unknown
    ? [
        `No replies are stored for ${lacking.length > 2 ? count(lacking.length, "model") : lacking.join(" or ")}, so refusals there are unknown.`,
      ]
    : [];
  if (unknown === models.length) return said[0];
  said.unshift(`${count(rows.length, benchmark.noun)}.`);
  const scored = rows.map((row) => row.key).filter((key) => key !== null);
  const mean = scored.reduce((sum, each) => sum + each, 0) / scored.length;
  if (standsFor)
    said.push(`No single one has a ${spoken(standsFor)}, so they are listed by ${spoken(state.metric)}.`);
  if (!benchmark.metrics[state.metric].mean)
    said.push(
      "Each is scored on its own here. The overall figure pools their ratings, and is not their mean.",
    );
  else if (benchmark.weighted)
    said.push("They are an uneven sample, so the overall figure is weighted, and is not their mean.");
  else if (scored.length && !state.versus)
    said.push(
      `Mean ${spoken(state.metric)} ${figure(mean)}, over ${scored.length.toLocaleString("en")} scored.`,
    );
  const penalised =
    benchmark.metrics[state.metric].penalties &&
    rows.some(({ sides }) => sides.some(({ value }) => value < 0));
  if (penalised) said.push("A score is below 0 where penalties outweigh the points earned.");
  return said.join(" ");
}
