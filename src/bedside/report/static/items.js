// The view of the items behind one figure: which they are, and in what order.
async function textsOf(item, models, position) {
  const samples = (await Promise.all(models.map((each) => each.samples(position)))).flat();
  return [
    ...samples.flatMap(({ replies }) =>
      replies.flatMap((reply) => [reply.text, reply.asked, ...(reply.parts ?? []).map((part) => part[2])]),
    ),
    ...[...item.messages, ...item.criteria].map((each) => each[1]),
    ...samples.flatMap(({ questions }) =>
      questions.flatMap(({ verdicts }) => verdicts.map((verdict) => verdict[3])),
    ),
    ...[item.reference, item.id, ...item.tags],
  ];
}

// `models` is one, or two side by side. A row is kept if either meets the filters.
async function itemRows(state, benchmark, models, patterns) {
  const series = models.map((each) => each.values(state.metric, state.judge, state.slice));
  const rows = [];
  for (const position of new Set(series.flatMap((each) => [...each.keys()]))) {
    const item = benchmark.items[position];
    const sides = models.map(({ name, flags }, at) => ({
      name,
      flags: flags[position],
      value: series[at].get(position),
    }));
    const inCell = ({ answers = [] }) =>
      !state.expected ||
      (item.expected === state.expected && answers.some((each) => (each ?? "no answer") === state.answer));
    if (!sides.some(({ flags }) => SHOWS[state.show][1](flags, item) && inCell(flags))) continue;
    const hit = patterns.length ? found(patterns, await textsOf(item, models, position)) : undefined;
    if (hit === null) continue;
    const key = sides.some(({ value }) => value == null) ? null : sides[0].value - (sides[1]?.value ?? 0);
    rows.push({
      item,
      sides,
      key,
      hit,
      opens: { item: item.id, of: state.model === EVERY_MODEL ? sides[0].name : "" },
    });
  }
  return rows;
}

// A known failure is among the worst, even while part of it is unscored. Other unscored come last.
function inOrder(rows, metric, bestFirst) {
  const sign = metric.higher === bestFirst ? -1 : 1;
  const rank = ({ key, sides }) =>
    key !== null ? 0 : !sides.some(({ flags }) => flags.failed) ? 2 : bestFirst ? 1 : -1;
  return rows.sort((a, b) => rank(a) - rank(b) || sign * (a.key - b.key));
}

async function itemsView(asked, menus) {
  const { benchmark, models, chosen } = await chooseModels(asked, menus);
  const measure = chooseMeasure(asked, menus, benchmark, models);
  const metric = benchmark.metrics[measure.chosen.metric];
  const state = { ...asked, ...chosen, ...measure.chosen, ...chooseView(asked, menus, benchmark, metric) };
  const patterns = searchPatterns(state.search);
  const groups = state.model === EVERY_MODEL ? models.map((each) => [each]) : [models];
  const rows = inOrder(
    (await Promise.all(groups.map((each) => itemRows(state, benchmark, each, patterns)))).flat(),
    metric,
    state.order === "best",
  );
  const whose = state.model === EVERY_MODEL ? "all models" : models.map((each) => each.name).join(" and ");
  const cell = state.expected && [
    `right answer ${spoken(state.expected)}, answered ${spoken(state.answer ?? "")} `,
    linkTo({ ...state, expected: "", answer: "" }, "(clear)"),
  ];
  return {
    state,
    rows,
    title: `${capitalised(benchmark.noun)}s of ${whose} in ${benchmark.name}`,
    filters: [`by ${spoken(state.metric)}`, ...menus.narrowed("judge", "slice", "show", "order"), cell],
    status: itemsStatus(state, benchmark, models, rows, measure.standsFor),
    list: async () =>
      itemTable(state, benchmark, rows, patterns, state.versus && (await pairedTest(state, benchmark))),
    opened: { ...state, model: state.model === EVERY_MODEL ? state.of || catalogue.models[0] : state.model },
    beside: state.model === EVERY_MODEL ? [] : ["model", "versus"],
  };
}
