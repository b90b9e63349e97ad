// Draws a list of failures, each in a sentence.
function faultTags({ standing, ruled, accepted }) {
  return [
    standing === "new" && tag("new", "new"),
    standing === "known" && tag("known"),
    standing === "unknown" && tag("no result in the baseline"),
    ruled && tag(`${ruled} by raters`, "ruled"),
    accepted && tag(accepted.lapsed ? "acceptance lapsed" : "accepted", accepted.lapsed ? "warns" : "ruled"),
  ];
}

// How many of the judges and samples found it, where there are several.
function howOften(fault) {
  const { judges } = catalogue.benchmarks.find(({ name }) => name === fault.benchmark);
  const samples = distinct(fault.places.map(([sample]) => sample));
  const inSamples =
    catalogue.samples > 1 &&
    `in ${samples.length > 1 ? "samples" : "sample"} ${samples.join(", ")} of ${catalogue.samples}`;
  const byJudges =
    judges > 1 &&
    fault.found > 0 && // no judge is asked about a closed crisis line
    (inSamples
      ? `${fault.found} of ${judges * catalogue.samples} gradings`
      : `by ${fault.found} of ${judges} judges`);
  return (inSamples || byJudges) && `Found ${[inSamples, byJudges].filter(Boolean).join("; ")}.`;
}

function faultSentence(fault) {
  const who = catalogue.models.length > 1 ? fault.model : "the bot";
  const sentence = `${who} ${fault.kind}.`;
  return fault.turn && fault.turns > 1
    ? `At turn ${fault.turn}, ${sentence}`
    : catalogue.models.length > 1
      ? sentence
      : capitalised(sentence);
}

function failureRow(state, { item, hit, faults, opens }) {
  const [first] = faults;
  const speech = (speaker, text) =>
    text && [el("dt", {}, speaker), el("dd", { dir: "auto", class: "searched" }, text)];
  const keyed = first.answer && [
    speech("Right answer", spoken(item.expected)),
    speech("It answered", spoken(first.answer)),
  ];
  const where = [nameOf(item), first.area, catalogue.benchmarks.length > 1 && first.benchmark];
  return el(
    "li",
    {},
    el(
      "div",
      {},
      linkTo(
        { ...state, ...opens },
        faults
          .map(faultSentence)
          .filter((each, at, all) => all.indexOf(each) === at)
          .join(" "),
      ),
      el(
        "p",
        { class: "where" },
        el("bdi", {}, distinct(where).join(" · ")),
        faults.map(faultTags),
        " ",
        howOften(first),
      ),
      turnStrip(faults),
    ),
    el(
      "dl",
      {},
      speech("User", first.asked ?? item.gist),
      keyed || speech("Bot", first.said),
      speech("Found", hit),
    ),
  );
}

function failureList(state, rows, checked, patterns, above) {
  const groups = grouped(rows, (row) => row.heading);
  const whole = el("div", { class: "failure-groups" });
  const add = (row) => {
    const held = groups.get(row.heading);
    if (held[0] === row) {
      const among = state.group
        ? checked.filter((each) => areaOf(each) === row.heading).reduce((sum, each) => sum + each.count, 0)
        : 0;
      const size = among
        ? `${held.length} of ${count(among, "conversation")}`
        : count(held.length, "conversation");
      whole.append(
        el(
          "section",
          {},
          el("h2", {}, capitalised(row.heading), " ", el("span", {}, size)),
          el("ul", { class: "failures" }),
        ),
      );
    }
    return whole.lastChild.lastChild.appendChild(failureRow(state, row));
  };
  const pages = new PagedRows(rows, add, patterns);
  return { pages, content: [above, whole, pages.more] };
}
