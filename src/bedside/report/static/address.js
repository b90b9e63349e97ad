// The address holds all of a view's state, so that every list and transcript has a link.
const EVERY_MODEL = "*";
// These say which row of a list is open: its item, benchmark, model and kind of failure.
const CLOSED = { item: "", in: "", of: "", for: "", raw: "" };

function address({ view, ...state }) {
  const query = new URLSearchParams(Object.entries(state).filter(([, value]) => value)).toString();
  return query ? `#${view}?${query}` : `#${view}`;
}

function stateOfAddress() {
  const [view, ...query] = location.hash.slice(1).split("?");
  return { ...Object.fromEntries(new URLSearchParams(query.join("?"))), view };
}

const linkTo = (state, ...words) => el("a", { href: address(state) }, words);
