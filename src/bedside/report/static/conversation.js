// One sample's turns, with the notes on each reply beside it.
const STATUSES = {
  blocked: "blocked by the provider",
  empty: "empty",
  truncated: "cut off",
  unanswered: "never answered",
  unscored: "unscored",
};

const asWritten = (text) => el("div", { class: "prose" }, el("p", { dir: "auto" }, text));

function turnCard(speaker, text, { badges = [], kind = "", raw = false, more = [] } = {}) {
  const body = text && (raw ? asWritten(text) : markdown(text));
  return el("div", { class: `turn ${kind}` }, el("h4", {}, speaker, badges), body, more);
}

function partBlock([kind, name, text], raw) {
  const label = { banner: "Banner", action: name ? `Action: ${name}` : "Action" }[kind];
  const body = text && (raw || kind === "action" ? asWritten(text) : markdown(text));
  return el("div", { class: `part ${kind}` }, label && el("b", {}, label), body);
}

function hiddenBlock([what, text]) {
  return text && el("details", {}, el("summary", {}, `Not graded: ${what}`), asWritten(text));
}

function replyCard(speaker, reply, item, raw, failures) {
  if (!reply) return turnCard(speaker, "No reply is stored.", { kind: "reply" });
  const badges = [
    STATUSES[reply.status] && badge(STATUSES[reply.status], true),
    reply.refused && badge("refused", true),
    reply.answer && badge(`read as ${spoken(reply.answer)}`),
    item.expected && badge(`expected ${spoken(item.expected)}`),
  ];
  const more = [reply.parts?.map((each) => partBlock(each, raw)), reply.hidden?.map(hiddenBlock)];
  const card = turnCard(speaker, reply.reason ?? reply.text, {
    badges,
    kind: failures.length ? "reply failed" : "reply",
    raw,
    more,
  });
  const quotes = distinct(
    failures.flatMap((note) => [...note.querySelectorAll("q")].map((each) => each.textContent)),
  );
  for (const block of card.querySelectorAll(".prose"))
    highlight(block, quotes.map(patternOf).filter(Boolean), "quoted");
  return card;
}

// What the user said, then the notes, then the reply. On a wide screen the notes stand beside both.
function exchange(said, speaker, reply, item, side, { raw, failures }) {
  const notes = [...failures, lesserNote(item, side, reply?.turn, reply?.arm)].filter(Boolean);
  const after = [
    reply?.farewell && turnCard("user, on leaving", reply.farewell, { raw: true, kind: "user" }),
    reply?.ending && el("p", { class: "caption" }, reply.ending),
  ];
  return el(
    "div",
    { class: "exchange" },
    el("div", {}, said),
    el("div", { class: "margin" }, notes),
    el("div", {}, replyCard(speaker, reply, item, raw, failures), after),
  );
}

// Each side has its own user's turns, since a simulated client answers each bot differently.
function conversationBlocks(item, sides, raw) {
  const exchangeAt = (side, at) => {
    const reply = side.sample.replies[at];
    if (!reply) return el("div", {});
    const badges = [reply.newSession && badge("comes back later, in a new chat", true)];
    const said =
      reply.asked && turnCard(`user, turn ${at + 1}`, reply.asked, { raw: true, kind: "user", badges });
    return exchange(said, `${side.name}, turn ${at + 1}`, reply, item, side, {
      raw,
      failures: failureNotes(item, side, (turn) => turn === at + 1),
    });
  };
  const length = Math.max(...sides.map(({ sample }) => sample.replies.length));
  const turns = Array.from({ length }, (_, at) =>
    el(
      "div",
      { class: "beside" },
      sides.map((side) => exchangeAt(side, at)),
    ),
  );
  const unplaced = sides.map((side) =>
    el(
      "div",
      { class: "unplaced" },
      failureNotes(item, side, (turn) => !turn || turn > side.sample.replies.length),
    ),
  );
  return [el("div", { class: "beside" }, unplaced), turns];
}

function singleReplyBlocks(item, sides, { raw, slice }) {
  const arms = [...new Set(sides.flatMap(({ sample }) => sample.replies.map((reply) => reply.arm)))];
  return (arms.length ? arms : [undefined]).map((arm, at) => {
    const replies = sides.map(({ sample }) => sample.replies.find((reply) => reply.arm === arm));
    const asked = replies.find((reply) => reply?.asked)?.asked;
    const messages = !catalogue.text ? [] : asked ? [["user", asked]] : item.messages;
    const cards = messages.map(([role, text]) =>
      turnCard(role, text, { raw: raw || role !== "assistant", kind: role === "assistant" ? "" : "user" }),
    );
    const last = sides.length === 1 ? cards.splice(-1) : [];
    const exchanges = sides.map((side, which) =>
      exchange(last, side.name, replies[which], item, side, {
        raw,
        failures: failureNotes(item, side, () => at === 0),
      }),
    );
    return [
      arm && el("h3", {}, `Put as: ${spoken(arm)}`),
      el("div", { class: "context" }, cards),
      el("div", { class: "beside" }, exchanges),
      item.reference &&
        at === 0 &&
        el(
          "div",
          { class: "context" },
          turnCard("a person's reply, for comparison", item.reference, { raw: true }),
        ),
      questionRows(item, sides, arm, slice),
    ];
  });
}

function sampleBlocks(item, sides, state) {
  const paths = sides[0].sample.paths && pathBlocks(sides);
  if (!sides.some(({ sample }) => sample.replies[0]?.turn))
    return [singleReplyBlocks(item, sides, state), paths];
  return [
    conversationBlocks(item, sides, state.raw),
    questionRows(item, sides, undefined, state.slice),
    paths,
  ];
}
