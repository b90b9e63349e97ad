// One item: a bar for stepping through the list, its results and persona, and then each sample.
function stepsBar(state, rows, at, name) {
  const neighbour = (words, row) =>
    at >= 0 && row && linkTo({ ...state, ...CLOSED, raw: state.raw, ...row.opens }, words);
  return el(
    "nav",
    { class: "steps", "aria-label": "The list" },
    linkTo({ ...state, ...CLOSED }, "Back to the list"),
    el("b", {}, name),
    at >= 0 && el("span", {}, `${at + 1} of ${rows.length}`),
    neighbour("Previous", rows[at - 1]),
    neighbour("Next", rows[at + 1]),
  );
}

function resultsBlock(opened, benchmark, models, position) {
  const measures = [
    [benchmark.perItem, "", ""],
    [opened.metric ?? benchmark.perItem, opened.judge ?? "", opened.slice ?? ""],
  ];
  const line = (model, [metric, judge, slice]) => {
    const value = model.values(metric, judge, slice).get(position);
    const why =
      benchmark.metrics[metric].penalties &&
      value < 0 &&
      el("small", {}, "Its penalties outweigh its points.");
    const name = capitalised(distinct([spoken(metric), slice && tagInWords(slice), judge]).join(", "));
    return el("p", {}, `${name}: `, el("b", {}, valueInWords({ flags: model.flags[position], value })), why);
  };
  const shown = String(measures[0]) === String(measures[1]) ? measures.slice(1) : measures;
  return models.map((model) => {
    const { unscored } = model.flags[position];
    return el(
      "div",
      { class: "result" },
      el("h2", {}, model.name),
      shown.map((each) => line(model, each)),
      unscored && el("p", { class: "bad" }, `Unscored: ${unscored.join("; ")}.`),
    );
  });
}

function personaBlock({ persona }) {
  const fields = persona?.map(([name, value]) => [
    el("dt", {}, capitalised(name)),
    el("dd", { dir: "auto" }, value),
  ]);
  return (
    persona &&
    el(
      "details",
      { class: "persona", open: "" },
      el("summary", {}, "The simulated user"),
      el("dl", {}, fields),
    )
  );
}

function sampleHeading(sides, position, measure) {
  const result = ({ name, number, faults, model }) => {
    const failed = faults.some(({ places }) => places.some(([sample]) => sample === number));
    const said = `${sides.length > 1 ? `${name}: ` : ""}${spoken(measure)} ${figure(model.flags[position].samples[number - 1])}`;
    return [tag(said), failed && tag("failed", "grave")];
  };
  return el("h2", {}, `Sample ${sides[0].number} of ${catalogue.samples}`, sides.map(result));
}

// Gives the transcript's title and content, and the note on the failure that it was opened for.
async function transcript({ state, opened, rows }, at) {
  const benchmark = await benchmarkNamed(opened.benchmark);
  const position = benchmark.items.findIndex((each) => each.id === state.item);
  if (position < 0) throw notInThisReport(`item in ${benchmark.name} called`, state.item);
  const item = benchmark.items[position];
  const models = await Promise.all(
    distinct([opened.model, opened.versus]).map((name) => resultsOf(benchmark, name)),
  );
  const samples = await Promise.all(models.map((each) => each.samples(position)));
  const faults = (await chunk("failures")).faults.filter(
    (each) => each.benchmark === benchmark.name && each.item === item.id,
  );
  const blocks = samples[0].map((_, index) => {
    const sides = models.map((model, side) => ({
      model,
      name: model.name,
      number: index + 1,
      sample: samples[side][index],
      faults: faults.filter((each) => each.model === model.name),
    }));
    return el(
      "section",
      { class: "sample" },
      catalogue.samples > 1 && sampleHeading(sides, position, benchmark.perItem),
      sampleBlocks(item, sides, opened),
    );
  });
  const own = {
    view: "evidence",
    benchmark: benchmark.name,
    model: opened.model,
    versus: opened.versus,
    item: item.id,
  };
  const rail = el(
    "div",
    { class: "rail", tabindex: "0", role: "group", "aria-label": "About this conversation" },
    resultsBlock(opened, benchmark, models, position),
    el(
      "p",
      {},
      item.tags
        .filter((each) => !catalogue.unshown.includes(each.split(":")[0]))
        .map((each) => badge(tagInWords(each))),
    ),
    personaBlock(item),
    el(
      "p",
      { class: "tools" },
      catalogue.text &&
        linkTo(
          { ...state, raw: state.raw ? "" : "1" },
          state.raw ? "Format the replies" : "Show replies as written",
        ),
      linkTo(own, "Link to this item"),
      item.name && el("small", {}, `Its id is ${item.id}`),
    ),
  );
  const body = el(
    "div",
    { class: `transcript ${models.length > 1 ? "two" : "one"}` },
    rail,
    el("div", {}, blocks),
  );
  highlightSearch(body, searchPatterns(state.search));
  const notes = [...body.querySelectorAll(".note.grave")];
  const sought =
    state.view === "evidence" && body.querySelector(state.search ? "mark:not(.quoted)" : ".question.counted");
  return {
    title: nameOf(item),
    filters: [models.map((each) => each.name).join(" and "), benchmark.name],
    content: [stepsBar(state, rows, at, nameOf(item)), body],
    target: sought || (notes.find((each) => each.dataset.kind === state.for) ?? notes[0]),
  };
}

// Brings a failing turn into view, with its note.
function reveal(target) {
  (target.closest(".exchange") ?? target).scrollIntoView();
  target.scrollIntoView({ block: "nearest" });
  if (target.matches(".note")) target.focus({ preventScroll: true });
}
