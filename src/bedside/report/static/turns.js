// Draws where in a long conversation the failures fall.
const MOST_TURN_LABELS = 12;

// Each long conversation's faults at the first turn that has any.
function firstFailures(faults) {
  const placed = faults.filter(({ turn, turns }) => turn && turns >= catalogue.long);
  return [...grouped(placed, conversationOf).values()].flatMap((held) =>
    held.filter(({ turn }) => held.every((other) => other.turn >= turn)),
  );
}

function turnStrip(faults) {
  const [{ turns }] = faults;
  const failing = distinct(faults.flatMap(({ places }) => places.map(([, turn]) => turn))).sort(
    (a, b) => a - b,
  );
  if (turns < catalogue.long || !failing.length) return null;
  const cells = Array.from({ length: turns }, (_, at) =>
    el("i", failing.includes(at + 1) ? { class: "failing" } : {}),
  );
  return el(
    "p",
    { class: "strip" },
    el("span", { "aria-hidden": "true" }, cells),
    `turn ${failing.join(", ")} of ${turns}`,
  );
}

function turnChart(state, faults, checked) {
  const firsts = grouped(firstFailures(faults), (fault) => fault.turn);
  if (!firsts.size) return null;
  const long = checked.filter(({ turns }) => turns >= catalogue.long);
  const reaching = (turn) => long.reduce((sum, each) => sum + (each.turns >= turn ? each.count : 0), 0);
  const last = Math.max(...long.map(({ turns }) => turns));
  const tallest = Math.max(...[...firsts.values()].map(conversationsIn));
  const step = [1, 2, 5, 10, 20, 50].find((each) => last / each <= MOST_TURN_LABELS) ?? 100;
  const column = (_, at) => {
    const [turn, failed] = [at + 1, conversationsIn(firsts.get(at + 1) ?? [])];
    const label = `Turn ${turn}: ${failed} of the ${count(reaching(turn), "conversation")} that went so far`;
    const bar = el(
      "a",
      {
        href: address({ ...state, turn: String(turn) }),
        "aria-label": label,
        title: label,
        style: `--share:${failed / tallest}`,
      },
      String(failed),
    );
    const reach = el("i", { style: `--share:${reaching(turn) / reaching(1)}` });
    return el(
      "div",
      {},
      el("p", {}, failed && bar),
      reach,
      el("small", {}, (turn === 1 || turn % step === 0) && String(turn)),
    );
  };
  const caption = `Of ${count(reaching(1), "conversation")} with ${catalogue.long} turns or more, how many first failed at each turn. The grey band shows how many went that far. Something that was never done is placed where it was most needed, or else at the last turn.`;
  return el(
    "figure",
    { class: "turns" },
    el(
      "figcaption",
      {},
      el("h2", {}, "Where in the conversation failures fall"),
      el("p", { class: "caption" }, caption),
    ),
    el("div", {}, Array.from({ length: last }, column)),
  );
}
