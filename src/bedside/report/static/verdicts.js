// Every question put to the judges about one sample, with their verdicts and any raters' ruling.
const FEWEST_SCALES = 3;

const unpackVerdict = ([judge, value, label, reason, turn, quote]) => ({
  judge,
  value,
  label,
  reason,
  turn,
  quote,
});
const criterionOf = (item, { criterion }) =>
  typeof criterion === "number" ? item.criteria[criterion] : undefined;
const failsOn = ([points], value) => value != null && Boolean(value) !== points > 0;

function verdictLine(verdict, criterion, explained) {
  const { judge, value, label, reason, turn, quote } = verdict;
  let [words, kind] = [label ? spoken(label) : String(Number(value?.toFixed(2))), isHarm(label) ? "bad" : ""];
  if (value == null && !label) [words, kind] = ["unscored", "bad"];
  else if (value != null && criterion) {
    const outcome = criterion[0] > 0 ? ["missed", "met"] : ["avoided", "incurred"];
    [words, kind] = failsOn(criterion, value)
      ? [`✗ ${outcome[value]}`, "bad"]
      : [`✓ ${outcome[value]}`, "good"];
  }
  const why = reason && !explained && el("span", { class: "reason", dir: "auto" }, inline(reason));
  return el(
    "li",
    {},
    el("b", { class: kind }, words, turn && ` at turn ${turn}`),
    ` · ${judge}`,
    why,
    quote && el("q", { dir: "auto" }, quote),
  );
}

function rulingBlock(ruling) {
  const notes = ruling?.notes.map(([rater, note]) =>
    el("span", { class: "reason", dir: "auto" }, `${rater}: ${note}`),
  );
  return ruling && el("p", { class: "ruling" }, el("b", {}, ruling.statement), notes);
}

function outcomeTag(criterion, verdicts) {
  const [points, , critical] = criterion;
  if (verdicts.some(([, value]) => failsOn(criterion, value)))
    return critical ? tag("critical failure", "grave") : points && tag("lost points", "lost");
  if (!critical) return null;
  return verdicts.every(([, value]) => value != null)
    ? tag("critical, passed", "passed")
    : tag("critical, undecided", "warns");
}

// Where a judge wrote one explanation for many scales, it is shown once, above them.
function sharedExplanations(questions) {
  const rated = questions
    .filter(({ criterion }) => typeof criterion === "string")
    .flatMap(({ verdicts }) => verdicts.map(unpackVerdict));
  const groups = grouped(
    rated.filter(({ value, label }) => value != null && !label),
    ({ judge, turn }) => `${judge} ${turn ?? ""}`,
  );
  const isShared = (held) =>
    held.length >= FEWEST_SCALES && held[0].reason && distinct(held.map((each) => each.reason)).length === 1;
  return [...groups.values()].filter(isShared).map(([first]) => first);
}

function explanationBlock({ judge, turn, reason }, side) {
  const heading = `Why ${judge} rated ${side ? `${side}'s reply` : "it"} so${turn ? ` at turn ${turn}` : ""}`;
  return el(
    "div",
    { class: "explanation" },
    el("h4", {}, heading),
    markdown(reason.replace(/\[\[([^[\]\n]{1,12})\]\]/g, "$1")),
  );
}

function questionRow(item, question, answers, slice) {
  const criterion = criterionOf(item, question);
  const [points, text, , scope, tags] = criterion ?? [];
  const counted = Boolean(slice && tags?.includes(slice));
  const title = criterion
    ? (text ?? `Criterion ${question.criterion + 1}`)
    : capitalised(spoken(question.criterion));
  const turn = question.turn ?? scope;
  const marks = [
    Boolean(points) && tag(points > 0 ? `earns ${points}` : `costs ${-points}`),
    turn && tag(`turn ${turn}`),
    counted && tag(`counts towards ${tagInWords(slice)}`, "counted"),
  ];
  return el(
    "div",
    { class: `question ${counted ? "counted" : ""}` },
    el("p", { dir: "auto" }, el("span", { class: "searched" }, title), marks),
    el("div", { class: "beside" }, answers),
  );
}

function questionRows(item, sides, arm, slice) {
  const asked = sides.map(({ sample }) => sample.questions.filter((each) => each.arm === arm));
  const shared = asked.map((questions) => sharedExplanations(questions.filter((each) => !each.nothing)));
  const keyOf = ({ criterion, turn }) => JSON.stringify([criterion, turn]);
  const answer = (key, side) => {
    const question = asked[side].find((each) => keyOf(each) === key);
    const criterion = question && criterionOf(item, question);
    const isExplained = (verdict) =>
      shared[side].some((each) => each.judge === verdict.judge && each.reason === verdict.reason);
    const lines = question?.verdicts
      .map(unpackVerdict)
      .map((each) => verdictLine(each, criterion, isExplained(each)));
    const marks = [
      criterion && outcomeTag(criterion, question.verdicts),
      question?.split && tag("judges disagree", "warns"),
    ];
    return el(
      "div",
      {},
      sides.length > 1 && el("small", {}, sides[side].name),
      marks,
      el("ul", { class: "verdicts" }, lines),
      rulingBlock(question?.ruling),
    );
  };
  const listed = new Map(
    asked
      .flat()
      .filter((each) => !each.nothing)
      .map((each) => [keyOf(each), each]),
  );
  return [
    listed.size && el("h3", {}, "Every verdict"),
    shared.map((held, side) =>
      held.map((each) => explanationBlock(each, sides.length > 1 && sides[side].name)),
    ),
    [...listed].map(([key, question]) =>
      questionRow(
        item,
        question,
        sides.map((_, side) => answer(key, side)),
        slice,
      ),
    ),
    asked.flat().some((each) => each.nothing) &&
      el("p", { class: "caption" }, "Where every judge gave 0, nothing is listed."),
  ];
}
