// Shows what the address asks for, and puts the reader back where they were on their return.
const VIEWS = { evidence: itemsView, failures: failuresView };
let shown = { state: {} };
let latest = 0;
let leftOverviewAt = { top: 0 };

const rowOpenedBy = (rows, state) =>
  rows.findIndex(({ opens }) =>
    Object.entries(opens).every(([name, value]) => value === (state[name] ?? "")),
  );

async function build(asked, menus) {
  try {
    const view = await VIEWS[asked.view](asked, menus);
    const search = asked.search && `search: ${asked.search}`;
    if (!asked.item)
      return { ...view, ...(await view.list()), filters: [...view.filters, search], beside: undefined };
    return { ...view, ...(await transcript(view, rowOpenedBy(view.rows, view.state))), status: "" };
  } catch (error) {
    const content = el("p", {}, linkTo({ view: asked.view }, "Start the list again"));
    return {
      state: { view: asked.view },
      title: "Not found",
      filters: [],
      status: error.message,
      content,
      beside: [],
    };
  }
}

// Gives what is shown, or nothing if a later request has overtaken this one.
async function show(asked) {
  const request = (latest += 1);
  const menus = new Menus();
  shown.state = asked;
  byId("view").setAttribute("aria-busy", "true");
  const built = await build(asked, menus);
  if (request !== latest) return null;
  menus.draw(built.beside);
  byId("title").replaceChildren(el("bdi", {}, built.title));
  const narrowed = built.filters.filter(Boolean).map((each, at) => [at > 0 && " · ", each]);
  byId("narrowed").replaceChildren(el("span", {}, narrowed));
  byId("status").textContent = printable(built.status);
  byId("view").replaceChildren(el("div", {}, built.content));
  byId("view").removeAttribute("aria-busy");
  return (shown = built);
}

async function enterView(asked, before) {
  filters.elements.search.value = asked.search ?? "";
  const built = await show(asked);
  if (!built) return;
  const returnedTo =
    built.pages && before.item && before.view === asked.view ? rowOpenedBy(built.rows, before) : -1;
  scrollTo(0, 0);
  byId("title").parentElement.focus({ preventScroll: true });
  if (returnedTo >= 0) built.pages.focus(returnedTo);
  else if (built.target) reveal(built.target);
}

function enterOverview(id, returning) {
  const target = id !== "results" && byId(decodeURIComponent(id));
  if (target) {
    for (let box = target.closest("details"); box; box = box.parentElement.closest("details"))
      box.open = true;
    target.scrollIntoView();
  } else if (returning) {
    leftOverviewAt.link?.focus({ preventScroll: true });
    scrollTo(0, leftOverviewAt.top);
  }
}

function route() {
  clearTimeout(typing);
  const [asked, before, overview] = [stateOfAddress(), shown.state, byId("results")];
  const [wasInAView, inAView] = [overview.hidden, Object.hasOwn(VIEWS, asked.view)];
  if (!wasInAView) leftOverviewAt = { top: scrollY, link: overview.querySelector(":focus") };
  overview.hidden = inAView;
  byId("evidence").hidden = !inAView;
  for (const link of document.querySelectorAll("header nav a")) {
    link.setAttribute(
      "aria-current",
      link.hash === `#${inAView ? asked.view : "results"}` ? "page" : "false",
    );
  }
  if (inAView) return enterView(asked, wasInAView ? before : {});
  latest += 1;
  return enterOverview(asked.view, wasInAView);
}

history.scrollRestoration = "manual";
addEventListener("hashchange", route);
route();
if (byId("turns"))
  chunk("failures").then(({ faults, checked }) =>
    byId("turns").append(turnChart({ view: "failures" }, faults, checked)),
  );
