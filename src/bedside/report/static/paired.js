// Who is ahead, of two models side by side. The tests are the run's own, and none is made here.
async function pairedTest(state, benchmark) {
  const tests = benchmark.tested && !state.judge ? await chunk(benchmark.number, "pairs") : [];
  const names = [state.model, state.versus];
  const row = tests.find(
    ([a, b, metric, slice]) =>
      metric === state.metric &&
      slice === (state.slice || null) &&
      [a, b].every((at) => names.includes(catalogue.models[at])),
  );
  const box = (verdict, detail) => el("p", { class: "test" }, el("b", {}, verdict), ` ${detail}`);
  if (!row)
    return box(
      "Not tested.",
      "The run has no paired test of this measure, part and judge, so a difference below may be chance.",
    );

  const [first, second, , , difference, low, high, n, separated] = row;
  const firstIsAhead = difference > 0 === benchmark.metrics[state.metric].higher;
  const ahead = catalogue.models[firstIsAhead ? first : second];
  const sign = difference < 0 ? -1 : 1;
  const ends =
    low === null
      ? ""
      : ` (95% interval ${[sign * low, sign * high]
          .sort((a, b) => a - b)
          .map(figure)
          .join(" to ")})`;
  const filtered = state.show || state.search || state.expected ? ", and not only those listed" : "";
  const basis = `This is a paired test on all ${count(n, benchmark.noun)} scored for both${filtered}. It allows for the number of comparisons.`;
  if (!difference) return box(`They tie${ends}.`, basis);
  return box(
    `${ahead} is ahead by ${figure(sign * difference)}${ends}, ${separated ? "which is too much to be chance" : "but that could be chance"}.`,
    basis,
  );
}
