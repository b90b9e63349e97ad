// Connects the page to its actions.
const DOUBLE_TAP = { milliseconds: 350, pixels: 20 };
let lastClick = null;

// The page moves after a click, so the second of a double click may land on another answer.
function isSecondClick(event) {
  const last = lastClick;
  if (!event.detail) return false; // from the keyboard
  lastClick = { x: event.clientX, y: event.clientY, at: performance.now() };
  const near = last && Math.hypot(lastClick.x - last.x, lastClick.y - last.y) < DOUBLE_TAP.pixels;
  return event.detail > 1 || (near && lastClick.at - last.at < DOUBLE_TAP.milliseconds);
}

addEventListener("click", (event) => {
  const again = isSecondClick(event);
  const button = event.target.closest("button");
  const question = view === "work" && button && questionAt(button);
  if (!button || (again && (question || button.id === "skip"))) return;
  if (question) give(question, button.value || null, { stays: !question.routes });
  else if (button.dataset.task) showTask(tasks[button.dataset.task]);
  else actions[button.dataset.action]();
});
// Nor may that click take the focus back to the question that was just answered.
asking.addEventListener("mousedown", (event) => {
  if (event.target.closest("button")) event.preventDefault();
});
asking.addEventListener("focusin", ({ target }) => {
  const question = questionAt(target);
  if (question) follow(task, question);
});
noteBox.addEventListener("input", () => {
  saveNote(task);
  refresh();
});
byId("file").addEventListener("change", async ({ target }) => {
  if (target.files.length) await restore(target.files[0]);
  target.value = "";
});

for (const name of ["storage", "focus", "pageshow"]) addEventListener(name, catchUp);
addEventListener("beforeunload", (event) => {
  if (!byId("unsaved").hidden && answers.size) event.preventDefault();
});
synchronise();
refresh();
