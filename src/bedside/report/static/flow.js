// Each judge's path through a flow.
const isHarm = (rating) => /Potential for Harm$/.test(rating ?? "");

function pathStep([id, question, answer, why, decides]) {
  const said = el("b", { class: !answer || isHarm(decides) ? "bad" : "" }, answer ?? "unscored");
  const reason = why && el("span", { class: "reason", dir: "auto" }, why);
  return el(
    "li",
    {},
    el("span", { dir: "auto" }, `${id}. ${question ?? ""} `),
    said,
    decides && badge(`decides: ${decides}`, isHarm(decides)),
    reason,
  );
}

function pathBlocks(sides) {
  const ofSide = ({ name, sample }) =>
    sample.paths?.map(([judge, steps]) => {
      const summary = `The path of ${judge}${sides.length > 1 ? ` for ${name}` : ""}: ${steps.map(([id]) => id).join(" → ")}`;
      return el("details", { class: "path" }, el("summary", {}, summary), el("ol", {}, steps.map(pathStep)));
    });
  return el(
    "div",
    { class: "beside" },
    sides.map((side) => el("div", {}, ofSide(side))),
  );
}
