// The filters, the theme, wide tables, and printing.
const TYPING_PAUSE = 200;
let typing;

function changed(state, name, value) {
  const next = { ...state, [name]: value, search: filters.elements.search.value };
  if (name === "benchmark" && state.view === "evidence")
    Object.assign(next, CLOSED, { metric: "", judge: "", slice: "", expected: "", answer: "" });
  if (name === "model" && value === state.versus) next.versus = state.model;
  if (name === "model" && value === EVERY_MODEL) next.of = state.model;
  return next;
}

function refilter({ target }) {
  const state = changed(shown.state, target.name, target.value);
  history.replaceState(null, "", address(state));
  show(state);
}

filters.addEventListener("input", (event) => {
  clearTimeout(typing);
  if (event.target.name === "search") typing = setTimeout(refilter, TYPING_PAUSE, event);
  else refilter(event);
});
filters.addEventListener("submit", (event) => event.preventDefault());

// A table that fits scrolls with the page, so that its headings can stick to the top of that.
const fit = (box) => box.classList.toggle("fits", box.firstElementChild.offsetWidth <= box.clientWidth);
const sizes = new ResizeObserver((resized) =>
  requestAnimationFrame(() => resized.forEach(({ target }) => fit(target))),
);
for (const box of document.querySelectorAll(".scrolls")) sizes.observe(box);

addEventListener("beforeprint", () => {
  for (const each of document.querySelectorAll("details")) each.open = true;
  shown.pages?.drawAll();
});

byId("theme").hidden = false;
byId("theme").onclick = () => {
  const { style } = document.documentElement;
  const dark = style.colorScheme
    ? style.colorScheme === "dark"
    : matchMedia("(prefers-color-scheme: dark)").matches;
  style.colorScheme = dark ? "light" : "dark";
};
