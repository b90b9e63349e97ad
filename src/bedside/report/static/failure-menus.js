// The menus of the list of failures.
const STANDINGS = {
  new: ["New", (fault) => fault.standing === "new"],
  known: ["Known", (fault) => fault.standing === "known"],
  unknown: ["No result in the baseline", (fault) => fault.standing === "unknown"],
  confirmed: ["Confirmed by raters", (fault) => fault.ruled === "confirmed"],
  overturned: ["Overturned by raters", (fault) => fault.ruled === "overturned"],
  accepted: ["Accepted", (fault) => fault.accepted && !fault.accepted.lapsed],
};

function chooseFailures(asked, menus, { faults, checked, undecided }) {
  const every = (label, values) => [["", label], ...values.map((each) => [each])];
  const choose = (name, label, values) =>
    menus.insist(
      name,
      values.length > 1 ? every(label, values) : [["", label]],
      values.length === 1 && values[0] === asked[name] ? "" : asked[name],
    );
  const standings = Object.entries(STANDINGS).filter(
    ([value, [, test]]) => value === asked.standing || faults.some(test),
  );
  const kinds = [...grouped(faults, (fault) => fault.kind).keys()];
  return {
    ...asked,
    benchmark: choose(
      "benchmark",
      "All benchmarks",
      catalogue.benchmarks.filter((each) => each.countsFailures).map((each) => each.name),
    ),
    model: choose("model", "All models", catalogue.models),
    area: choose("area", "All areas", distinct([...checked, ...undecided].map(areaOf)).sort()),
    measure: choose("measure", "Any failure", distinct(faults.map((each) => each.measure))),
    kind: menus.insist(
      "kind",
      [["", "Everything"], ...kinds.map((each) => [each, capitalised(each)])],
      asked.kind,
      "failure",
    ),
    standing: menus.insist(
      "standing",
      [["", "All"], ...standings.map(([value, [label]]) => [value, label])],
      asked.standing,
      "filter",
    ),
    group: menus.pick(
      "group",
      [
        ["", "What failed"],
        ["area", "Area"],
      ],
      asked.group,
    ),
  };
}
