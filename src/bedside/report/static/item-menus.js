// The menus of a list of items: what each offers, and which choice stands.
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
  const benchmark = await benchmarkNamed(
    menus.insist(
      "benchmark",
      catalogue.benchmarks.map(({ name }) => [name]),
      asked.benchmark,
    ),
  );
  const model = menus.insist(
    "model",
    names.length > 1 ? [...names, [EVERY_MODEL, "All models"]] : names,
    names.length === 1 && asked.model === EVERY_MODEL ? "" : asked.model,
  );
  const others = model === EVERY_MODEL ? [] : names.filter(([name]) => name !== model);
  const versus = menus.insist(
    "versus",
    [["", "No other model"], ...others],
    others.length && asked.versus !== model ? asked.versus : "",
    "model",
  );
  const models = await Promise.all(
    (model === EVERY_MODEL ? catalogue.models : distinct([model, versus])).map((name) =>
      resultsOf(benchmark, name),
    ),
  );
  return { benchmark, models, chosen: { benchmark: benchmark.name, model, versus } };
}

function chooseMeasure(asked, menus, benchmark, models) {
  const every = models.flatMap((each) => each.keys);
  const names = distinct([benchmark.perItem, ...every.map((key) => key.metric)]);
  // A figure that no single item has leads to the measure that stands in for it.
  const wanted = asked.metric?.replace(/_unclipped$/, "");
  const standsFor = wanted && wanted in benchmark.metrics && !names.includes(wanted) ? wanted : "";
  const metric = menus.insist(
    "metric",
    names.map((name) => [name, spoken(name)]),
    standsFor ? "" : wanted,
    "measure",
  );
  const keys = every.filter((key) => key.metric === metric);
  const judges = distinct(keys.map((key) => key.judge)).filter((judge) => judge !== "panel");
  if (asked.judge && !every.some((key) => key.judge === asked.judge))
    throw notInThisReport("judge", asked.judge);
  const judge = menus.pick(
    "judge",
    [["", "All judges"], ...(judges.length > 1 ? judges.map((each) => [each]) : [])],
    asked.judge,
  );
  if (asked.slice && !every.some((key) => key.slice === asked.slice))
    throw notInThisReport("part", asked.slice);
  const isShown = (slice) => slice === asked.slice || !catalogue.unshown.includes(slice.split(":")[0]);
  const slices = distinct(keys.map((key) => key.slice))
    .filter(isShown)
    .sort();
  const whole = keys.some((key) => !key.slice) || !slices.length ? [["", "Everything"]] : [];
  const slice = menus.pick(
    "slice",
    [...whole, ...slices.map((each) => [each, tagInWords(each)])],
    asked.slice,
  );
  return { standsFor, chosen: { metric, judge, slice } };
}

function chooseView(asked, menus, benchmark, metric) {
  const applies = {
    failed: benchmark.countsFailures,
    wrong: !benchmark.judges && benchmark.items[0].expected,
    split: benchmark.judges > 1,
    differ: catalogue.samples > 1,
  };
  const shows = Object.entries(SHOWS).filter(
    ([value]) => value === asked.show || !(value in applies) || applies[value],
  );
  const orders =
    metric.aside && metric.higher ? ["Lowest first", "Highest first"] : ["Worst first", "Best first"];
  return {
    show: menus.insist(
      "show",
      shows.map(([value, [label]]) => [value, label]),
      asked.show,
      "filter",
    ),
    order: menus.pick(
      "order",
      [
        ["", orders[0]],
        ["best", orders[1]],
      ],
      asked.order,
    ),
  };
}
