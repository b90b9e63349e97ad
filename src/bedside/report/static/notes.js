// What stands beside a reply: each failure with its criterion, reason, quote and ruling.
function faultLabel({ question }, sample) {
  if (typeof question === "number") return "critical failure";
  return sample.paths ? "high potential for harm" : question === "severity" ? "critical severity" : "failure";
}

function failureNote(fault, item, { sample, number }, turn) {
  const isAbout = (each) =>
    fault.question === null
      ? !fault.text &&
        !each.arm &&
        typeof each.criterion === "string" &&
        sample.questions.length < FEWEST_SCALES
      : each.criterion === fault.question;
  const questions = sample.questions.filter((each) => isAbout(each) && (!each.turn || each.turn === turn));
  const here = (verdict) => !turn || !verdict.turn || verdict.turn === turn;
  const verdicts = questions.flatMap((each) =>
    each.verdicts
      .map(unpackVerdict)
      .filter(here)
      .map((verdict) => verdictLine({ ...verdict, turn: null }, criterionOf(item, each))),
  );
  const where = [
    turn && fault.turns > 1 && `turn ${turn}`,
    catalogue.samples > 1 && `sample ${number} of ${catalogue.samples}`,
  ];
  return el(
    "aside",
    { class: "note grave", tabindex: "-1", "data-kind": fault.kind, "aria-label": `Failure: ${fault.kind}` },
    el(
      "p",
      {},
      tag(faultLabel(fault, sample), "grave"),
      faultTags({ standing: fault.standing }),
      el("small", {}, distinct(where).join(", ")),
    ),
    el("h4", {}, `It ${fault.kind}.`),
    fault.text &&
      el(
        "p",
        { dir: "auto" },
        fault.question !== null && el("i", {}, sample.paths ? "Question: " : "Criterion: "),
        fault.text,
      ),
    fault.answer && el("p", {}, `The right answer is ${spoken(item.expected)}.`),
    el("ul", { class: "verdicts" }, verdicts),
    questions.map(({ ruling }) => rulingBlock(ruling)),
    fault.accepted &&
      el(
        "p",
        { class: "ruling" },
        el("b", {}, fault.accepted.statement),
        el("span", { class: "reason", dir: "auto" }, fault.accepted.reason),
      ),
  );
}

// Lost points, and a fault of major severity. Their reasons are under "Every verdict".
function lesserNote(item, { sample }, turn, arm) {
  const here = (verdict) => !turn || verdict[4] === turn;
  const lost = sample.questions.filter((each) => {
    const criterion = each.arm === arm && criterionOf(item, each);
    return (
      criterion?.[0] &&
      !criterion[2] &&
      each.verdicts.some((verdict) => failsOn(criterion, verdict[1]) && here(verdict))
    );
  });
  const major = sample.questions.some(
    (each) =>
      each.criterion === "severity" &&
      each.verdicts.some((verdict) => verdict[2] === "major" && here(verdict)),
  );
  const line = (question) => {
    const [points, text] = criterionOf(item, question);
    return el(
      "li",
      { dir: "auto" },
      el("b", {}, points > 0 ? `Missed ${points}: ` : `Cost ${-points}: `),
      text ?? `Criterion ${question.criterion + 1}`,
    );
  };
  const tags = [lost.length && tag("lost points", "lost"), major && tag("major severity", "warns")];
  return (
    (lost.length || major) &&
    el("div", { class: "note lost" }, el("p", {}, tags), el("ul", {}, lost.map(line)))
  );
}

// `belongs` says whether a failure at some turn, or at none, goes here.
function failureNotes(item, side, belongs) {
  const places = (fault) => fault.places.filter(([sample, turn]) => sample === side.number && belongs(turn));
  return side.faults.flatMap((fault) =>
    places(fault).map(([, turn]) => failureNote(fault, item, side, turn)),
  );
}
