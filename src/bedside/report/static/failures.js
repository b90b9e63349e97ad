// The view of failures, across benchmarks and models: which they are, and in what groups.
const STANDINGS = {
  new: ["New", (fault) => fault.standing === "new"],
  known: ["Known", (fault) => fault.standing === "known"],
  unknown: ["No result in the baseline", (fault) => fault.standing === "unknown"],
  confirmed: ["Confirmed by raters", (fault) => fault.ruled === "confirmed"],
  overturned: ["Overturned by raters", (fault) => fault.ruled === "overturned"],
  accepted: ["Accepted", (fault) => fault.accepted && !fault.accepted.lapsed],
};
const NO_AREA = "no area";

const conversationOf = ({ benchmark, model, item }) => JSON.stringify([benchmark, model, item]);
const conversationsIn = (faults) => new Set(faults.map(conversationOf)).size;
const areaOf = ({ area }) => area || NO_AREA;

function grouped(things, keyOf) {
  const groups = new Map();
  for (const each of things) (groups.get(keyOf(each)) ?? groups.set(keyOf(each), []).get(keyOf(each))).push(each);
  return groups;
}

function chooseFailures(asked, menus, { faults, checked, undecided }) {
  const every = (label, values) => [["", label], ...values.map((each) => [each])];
  const choose = (name, label, values) => menus.insist(name, values.length > 1 ? every(label, values) : [["", label]], values.length === 1 && values[0] === asked[name] ? "" : asked[name]);
  const standings = Object.entries(STANDINGS).filter(([value, [, test]]) => value === asked.standing || faults.some(test));
  const kinds = [...grouped(faults, (fault) => fault.kind).keys()];
  return {
    ...asked,
    benchmark: choose("benchmark", "All benchmarks", catalogue.benchmarks.filter((each) => each.countsFailures).map((each) => each.name)),
    model: choose("model", "All models", catalogue.models),
    area: choose("area", "All areas", distinct([...checked, ...undecided].map(areaOf)).sort()),
    kind: menus.insist("kind", [["", "Everything"], ...kinds.map((each) => [each, capitalised(each)])], asked.kind, "failure"),
    standing: menus.insist("standing", [["", "All"], ...standings.map(([value, [label]]) => [value, label])], asked.standing, "filter"),
    group: menus.pick("group", [["", "What failed"], ["area", "Area"]], asked.group),
  };
}

// A row is one conversation within one group, with each of its faults there.
async function failureRows(state, faults, patterns) {
  const benchmarks = await Promise.all(distinct(faults.map((each) => each.benchmark)).map(benchmarkNamed));
  const items = new Map(benchmarks.map(({ name, items: held }) => [name, new Map(held.map((item, position) => [item.id, { item, position }]))]));
  const rows = [];
  for (const held of grouped(faults, (fault) => conversationOf(fault) + (state.group ? "" : fault.kind)).values()) {
    const [{ benchmark, model, item: id, kind }] = held;
    const { item, position } = items.get(benchmark).get(id);
    const texts = async () => textsOf(item, [await resultsOf(benchmarks.find(({ name }) => name === benchmark), model)], position);
    const hit = patterns.length ? found(patterns, [...(await texts()), ...held.map((each) => each.kind)]) : undefined;
    const heading = state.group ? areaOf(held[0]) : kind;
    if (hit !== null) rows.push({ item, hit, heading, faults: held, opens: { item: id, in: benchmark, of: model, for: kind } });
  }
  const groups = [...grouped(rows, (row) => row.heading).values()];
  if (state.group) groups.sort((a, b) => b.length - a.length);
  const isNew = (row) => row.faults.some((fault) => fault.standing === "new");
  return groups.flatMap((group) => group.sort((a, b) => isNew(b) - isNew(a)));
}

function failuresStatus(state, faults, checked, undecided) {
  if (!catalogue.benchmarks.some((each) => each.countsFailures)) return "This run's benchmarks give scores, and mark nothing as a failure. Its lists show the lowest scores first.";
  const total = checked.reduce((sum, each) => sum + each.count, 0);
  const narrowed = state.kind || state.standing || state.turn || state.search ? " in this way" : "";
  const said = [`${conversationsIn(faults).toLocaleString("en")} of ${count(total, "conversation")} failed${narrowed}.`];
  if (catalogue.baseline) said.push(`${conversationsIn(faults.filter(STANDINGS.new[1]))} of them in a way that is new since the run “${catalogue.baseline}”.`);
  if (undecided) said.push(`${undecided.toLocaleString("en")} more ${undecided === 1 ? "has" : "have"} no result, and may have failed.`);
  return said.join(" ");
}

async function failuresView(asked, menus) {
  const all = await chunk("failures");
  const state = chooseFailures(asked, menus, all);
  const inScope = (each) => ["benchmark", "model"].every((name) => !state[name] || each[name] === state[name]) && (!state.area || areaOf(each) === state.area);
  const wanted = all.faults.filter((each) => inScope(each) && (!state.kind || each.kind === state.kind) && (!state.standing || STANDINGS[state.standing][1](each)));
  const checked = all.checked.filter(inScope);
  const patterns = searchPatterns(state.search);
  const rows = await failureRows(state, state.turn ? firstFailures(wanted).filter((each) => each.turn === Number(state.turn)) : wanted, patterns);
  const whose = state.model || (catalogue.models.length > 1 ? "all models" : catalogue.models[0]);
  const turn = state.turn && [`first failed at turn ${state.turn} `, linkTo({ ...state, turn: "" }, "(clear)")];
  return {
    state,
    rows,
    title: `Failures of ${whose}`,
    filters: [...menus.narrowed("benchmark", "area", "kind", "standing"), turn, `grouped by ${state.group || "what failed"}`],
    status: failuresStatus(state, rows.flatMap((row) => row.faults), checked, all.undecided.filter(inScope).length),
    list: async () => failureList(state, rows, checked, patterns, !patterns.length && turnChart(state, wanted, checked)),
    opened: { ...state, benchmark: state.in || state.benchmark || catalogue.benchmarks[0].name, model: state.of || state.model || catalogue.models[0] },
    beside: [],
  };
}
