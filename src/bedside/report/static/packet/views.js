// Which page is shown, and where the focus is. Keys act on the focus, so it is always put with care.
let view = "welcome";
let task = tasks[0];

function refresh() {
  const titles = { welcome: `Review for ${packet.rater}`, list: "All tasks", work: `Task ${tasks.indexOf(task) + 1} of ${tasks.length}` };
  byId("title").textContent = titles[view];
  byId("progress").textContent = `${tasks.filter(isFinished).length} of ${tasks.length} done`;
  byId("undo").disabled = !steps.length;
  byId("begin").textContent = answers.size ? "Continue" : "Begin";
  if (view === "list") showTasks();
  if (view !== "work") return;
  showAnswers(task);
  showNote(task);
  byId("state").textContent = stateOf(task);
  byId("back").disabled = task === tasks[0];
  byId("skip").disabled = isFinished(task);
  byId("skip").textContent = isSkipped(task) ? "Unskip" : "Skip";
  byId("next").classList.toggle("primary", isFinished(task));
}

function showView(name) {
  view = name;
  for (const each of ["welcome", "list", "work"]) byId(each).hidden = each !== name;
  tell("");
  refresh();
  byId("title").focus();
}

// With no question, the focus goes to Next, where no key can give an answer.
function focusOn(question) {
  if (!question) return byId("next").focus();
  const box = boxOf(task, question);
  box.focus({ preventScroll: true });
  box.scrollIntoView({ block: "nearest" });
  follow(task, question);
}

function questionAt(element) {
  return task.questions[boxes().indexOf(element.closest("fieldset"))];
}

function showTask(wanted) {
  if (!wanted) return showView("list");
  synchronise();
  task = wanted;
  showConversation(task);
  showQuestions(task);
  showView("work");
  follow(task, task.questions[0]);
  focusOn(owed(task)[0]);
}

// Another tab has answered. A key meant for an open question must not now change its answer.
function catchUp() {
  const changed = synchronise().map(({ key }) => key);
  const question = view === "work" && questionAt(document.activeElement);
  if (changed.length) refresh();
  if (question && changed.includes(keyOf(task, question.id))) focusOn(owed(task)[0]);
}
