// The view of the items behind one figure: which they are, and in what order.
const SHOWS = {
  "": ["Everything", () => true],
  failed: ["Failures", (flags) => flags.failed],
  wrong: ["Wrong answers", (flags, item) => flags.answers?.some((answer) => answer !== item.expected)],
  unscored: ["Unscored", (flags) => flags.unscored],
  refused: ["Refusals", (flags) => flags.refused],
  split: ["Judges disagree", (flags) => flags.splits],
  differ: ["Samples differ", (flags) => flags.differ],
};

async function chooseModels(asked, menus) {
  const names = catalogue.models.map((name) => [name]);
  const benchmark = await benchmarkNamed(menus.insist("benchmark", catalogue.benchmarks.map(({ name }) => [name]), asked.benchmark));
  const model = menus.insist("model", names.length > 1 ? [...names, [EVERY_MODEL, "All models"]] : names, names.length === 1 && asked.model === EVERY_MODEL ? "" : asked.model);
  const others = model === EVERY_MODEL ? [] : names.filter(([name]) => name !== model);
  const versus = menus.insist("versus", [["", "No other model"], ...others], others.length && asked.versus !== model ? asked.versus : "", "model");
  const models = await Promise.all((model === EVERY_MODEL ? catalogue.models : distinct([model, versus])).map((name) => resultsOf(benchmark, name)));
  return { benchmark, models, chosen: { benchmark: benchmark.name, model, versus } };
}

function chooseMeasure(asked, menus, benchmark, models) {
  const every = models.flatMap((each) => each.keys);
  const names = distinct([benchmark.perItem, ...every.map((key) => key.metric)]);
  // A figure that no single item has leads to the measure that stands in for it.
  const wanted = asked.metric?.replace(/_unclipped$/, "");
  const standsFor = wanted && wanted in benchmark.metrics && !names.includes(wanted) ? wanted : "";
  const metric = menus.insist("metric", names.map((name) => [name, spoken(name)]), standsFor ? "" : wanted, "measure");
  const keys = every.filter((key) => key.metric === metric);
  const judges = distinct(keys.map((key) => key.judge)).filter((judge) => judge !== "panel");
  if (asked.judge && !every.some((key) => key.judge === asked.judge)) throw notInThisReport("judge", asked.judge);
  const judge = menus.pick("judge", [["", "All judges"], ...(judges.length > 1 ? judges.map((each) => [each]) : [])], asked.judge);
  if (asked.slice && !every.some((key) => key.slice === asked.slice)) throw notInThisReport("part", asked.slice);
  const isShown = (slice) => slice === asked.slice || !catalogue.unshown.includes(slice.split(":")[0]);
  const slices = distinct(keys.map((key) => key.slice)).filter(isShown).sort();
  const whole = keys.some((key) => !key.slice) || !slices.length ? [["", "Everything"]] : [];
  const slice = menus.pick("slice", [...whole, ...slices.map((each) => [each, tagInWords(each)])], asked.slice);
  return { standsFor, chosen: { metric, judge, slice } };
}

function chooseView(asked, menus, benchmark, metric) {
  const applies = { failed: benchmark.countsFailures, wrong: !benchmark.judges && benchmark.items[0].expected, split: benchmark.judges > 1, differ: catalogue.samples > 1 };
  const shows = Object.entries(SHOWS).filter(([value]) => value === asked.show || !(value in applies) || applies[value]);
  const orders = metric.aside && metric.higher ? ["Lowest first", "Highest first"] : ["Worst first", "Best first"];
  return {
    show: menus.insist("show", shows.map(([value, [label]]) => [value, label]), asked.show, "filter"),
    order: menus.pick("order", [["", orders[0]], ["best", orders[1]]], asked.order),
  };
}

async function textsOf(item, models, position) {
  const samples = (await Promise.all(models.map((each) => each.samples(position)))).flat();
  return [
    ...samples.flatMap(({ replies }) => replies.flatMap((reply) => [reply.text, reply.asked, ...(reply.parts ?? []).map((part) => part[2])])),
    ...[...item.messages, ...item.criteria].map((each) => each[1]),
    ...samples.flatMap(({ questions }) => questions.flatMap(({ verdicts }) => verdicts.map((verdict) => verdict[3]))),
    ...[item.reference, item.id, ...item.tags],
  ];
}

// `models` is one, or two side by side. A row is kept if either meets the filters.
async function itemRows(state, benchmark, models, patterns) {
  const series = models.map((each) => each.values(state.metric, state.judge, state.slice));
  const rows = [];
  for (const position of new Set(series.flatMap((each) => [...each.keys()]))) {
    const item = benchmark.items[position];
    const sides = models.map(({ name, flags }, at) => ({ name, flags: flags[position], value: series[at].get(position) }));
    const inCell = ({ answers = [] }) => !state.expected || (item.expected === state.expected && answers.some((each) => (each ?? "no answer") === state.answer));
    if (!sides.some(({ flags }) => SHOWS[state.show][1](flags, item) && inCell(flags))) continue;
    const hit = patterns.length ? found(patterns, await textsOf(item, models, position)) : undefined;
    if (hit === null) continue;
    const key = sides.some(({ value }) => value == null) ? null : sides[0].value - (sides[1]?.value ?? 0);
    rows.push({ item, sides, key, hit, opens: { item: item.id, of: state.model === EVERY_MODEL ? sides[0].name : "" } });
  }
  return rows;
}

// A known failure is among the worst, even while part of it is unscored. Other unscored come last.
function inOrder(rows, metric, bestFirst) {
  const sign = metric.higher === bestFirst ? -1 : 1;
  const rank = ({ key, sides }) => (key !== null ? 0 : !sides.some(({ flags }) => flags.failed) ? 2 : bestFirst ? 1 : -1);
  return rows.sort((a, b) => rank(a) - rank(b) || sign * (a.key - b.key));
}

async function itemsView(asked, menus) {
  const { benchmark, models, chosen } = await chooseModels(asked, menus);
  const measure = chooseMeasure(asked, menus, benchmark, models);
  const metric = benchmark.metrics[measure.chosen.metric];
  const state = { ...asked, ...chosen, ...measure.chosen, ...chooseView(asked, menus, benchmark, metric) };
  const patterns = searchPatterns(state.search);
  const groups = state.model === EVERY_MODEL ? models.map((each) => [each]) : [models];
  const rows = inOrder((await Promise.all(groups.map((each) => itemRows(state, benchmark, each, patterns)))).flat(), metric, state.order === "best");
  const whose = state.model === EVERY_MODEL ? "all models" : models.map((each) => each.name).join(" and ");
  const cell = state.expected && [`right answer ${spoken(state.expected)}, answered ${spoken(state.answer ?? "")} `, linkTo({ ...state, expected: "", answer: "" }, "(clear)")];
  return {
    state,
    rows,
    title: `${capitalised(benchmark.noun)}s of ${whose} in ${benchmark.name}`,
    filters: [`by ${spoken(state.metric)}`, ...menus.narrowed("judge", "slice", "show", "order"), cell],
    status: itemsStatus(state, benchmark, models, rows, measure.standsFor),
    list: async () => itemTable(state, benchmark, rows, patterns, state.versus && (await pairedTest(state, benchmark))),
    opened: { ...state, model: state.model === EVERY_MODEL ? state.of || catalogue.models[0] : state.model },
    beside: state.model === EVERY_MODEL ? [] : ["model", "versus"],
  };
}
