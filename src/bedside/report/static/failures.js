// The view of failures, across benchmarks and models: which they are, and in what groups.
const NO_AREA = "no area";

const conversationOf = ({ benchmark, model, item }) => JSON.stringify([benchmark, model, item]);
const conversationsIn = (faults) => new Set(faults.map(conversationOf)).size;
const areaOf = ({ area }) => area || NO_AREA;

// A row is one conversation within one group, with each of its faults there.
async function failureRows(state, faults, patterns) {
  const benchmarks = await Promise.all(distinct(faults.map((each) => each.benchmark)).map(benchmarkNamed));
  const items = new Map(
    benchmarks.map(({ name, items: held }) => [
      name,
      new Map(held.map((item, position) => [item.id, { item, position }])),
    ]),
  );
  const rows = [];
  for (const held of grouped(
    faults,
    (fault) => conversationOf(fault) + (state.group ? "" : fault.kind),
  ).values()) {
    const [{ benchmark, model, item: id, kind }] = held;
    const { item, position } = items.get(benchmark).get(id);
    const texts = async () =>
      textsOf(
        item,
        [
          await resultsOf(
            benchmarks.find(({ name }) => name === benchmark),
            model,
          ),
        ],
        position,
      );
    const hit = patterns.length
      ? found(patterns, [...(await texts()), ...held.map((each) => each.kind)])
      : undefined;
    const heading = state.group ? areaOf(held[0]) : kind;
    if (hit !== null)
      rows.push({
        item,
        hit,
        heading,
        faults: held,
        opens: { item: id, in: benchmark, of: model, for: kind },
      });
  }
  const groups = [...grouped(rows, (row) => row.heading).values()];
  if (state.group) groups.sort((a, b) => b.length - a.length);
  const isNew = (row) => row.faults.some((fault) => fault.standing === "new");
  return groups.flatMap((group) => group.sort((a, b) => isNew(b) - isNew(a)));
}

function failuresStatus(state, faults, checked, undecided) {
  if (!catalogue.benchmarks.some((each) => each.countsFailures))
    return "This run's benchmarks give scores, and mark nothing as a failure. Its lists show the lowest scores first.";
  const total = checked.reduce((sum, each) => sum + each.count, 0);
  const narrowed =
    state.measure || state.kind || state.standing || state.turn || state.search ? " in this way" : "";
  const said = [
    `${conversationsIn(faults).toLocaleString("en")} of ${count(total, "conversation")} failed${narrowed}.`,
  ];
  if (catalogue.baseline)
    said.push(
      `${conversationsIn(faults.filter(STANDINGS.new[1]))} of them in a way that is new since the run “${catalogue.baseline}”.`,
    );
  if (catalogue.benchmarks.some((each) => each.weighted))
    said.push("They are an uneven sample, so that is not the share of the whole file.");
  if (undecided)
    said.push(
      `${undecided.toLocaleString("en")} more ${undecided === 1 ? "has" : "have"} no result, and may have failed.`,
    );
  return said.join(" ");
}

async function failuresView(asked, menus) {
  const all = await chunk("failures");
  const state = chooseFailures(asked, menus, all);
  const inScope = (each) =>
    ["benchmark", "model"].every((name) => !state[name] || each[name] === state[name]) &&
    (!state.area || areaOf(each) === state.area);
  const wanted = all.faults.filter(
    (each) =>
      inScope(each) &&
      ["measure", "kind"].every((name) => !state[name] || each[name] === state[name]) &&
      (!state.standing || STANDINGS[state.standing][1](each)),
  );
  const checked = all.checked.filter(inScope);
  const patterns = searchPatterns(state.search);
  const rows = await failureRows(
    state,
    state.turn ? firstFailures(wanted).filter((each) => each.turn === Number(state.turn)) : wanted,
    patterns,
  );
  const whose = state.model || (catalogue.models.length > 1 ? "all models" : catalogue.models[0]);
  const turn = state.turn && [
    `first failed at turn ${state.turn} `,
    linkTo({ ...state, turn: "" }, "(clear)"),
  ];
  return {
    state,
    rows,
    title: `Failures of ${whose}`,
    filters: [
      ...menus.narrowed("benchmark", "area", "measure", "kind", "standing"),
      turn,
      `grouped by ${state.group || "what failed"}`,
    ],
    status: failuresStatus(
      state,
      rows.flatMap((row) => row.faults),
      checked,
      all.undecided.filter(inScope).length,
    ),
    list: async () =>
      failureList(state, rows, checked, patterns, !patterns.length && turnChart(state, wanted, checked)),
    opened: {
      ...state,
      benchmark: state.in || state.benchmark || catalogue.benchmarks[0].name,
      model: state.of || state.model || catalogue.models[0],
    },
    beside: [],
  };
}
