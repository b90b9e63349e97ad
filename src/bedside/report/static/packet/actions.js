// What a rater can do, by key or by pointer.

// An answer moves the focus on to an open question, so that the next key cannot change another.
// With `stays`, a correction leaves it where it is.
function give(question, answer, { amends = false, stays = false } = {}) {
  const before = amends ? null : answerTo(task, question.id);
  const name = nameOf(task, question);
  change(task, question.id, answer, answer ? `“${inWords(answer)}” for ${name}` : `clearing ${name}`, { amends });
  refresh();
  const changed = before !== null && before !== answer;
  tell(!changed ? "" : answer ? `${name} was “${inWords(before)}”, and is now “${inWords(answer)}”.` : `${name} is cleared.`);
  const asked = askedIn(task);
  const following = unanswered(task).find((each) => asked.indexOf(each) > asked.indexOf(question));
  const movesOn = answer !== null && !(stays && before !== null);
  const next = movesOn ? (following ?? owed(task)[0]) : question;
  focusOn(next);
  if (changed || !answer || isInView(boxOf(task, question).querySelector(".options"))) return;
  tell(`${name}: “${inWords(answer)}”.`); // since it has scrolled away. Saying so takes some room
  focusOn(next);
}

const after = (from) => tasks[tasks.indexOf(from) + 1];

const actions = {
  begin: () => showTask(tasks.find((each) => !isFinished(each) && !isSkipped(each))),
  list: () => showView("list"),
  back: () => showTask(tasks[tasks.indexOf(task) - 1]),
  next() {
    const left = task;
    showTask(after(left));
    if (isFinished(left) || isSkipped(left)) return;
    tell(`Task ${tasks.indexOf(left) + 1} is not finished. It stays in the list.`);
  },
  skip() {
    const [left, skips] = [task, !isSkipped(task)];
    change(left, "skipped", skips ? "yes" : null, skips ? "skipping it" : "unskipping it");
    showTask(skips ? after(left) : left);
    if (skips) tell(`Task ${tasks.indexOf(left) + 1} is skipped. It stays in the list.`);
  },
  undo() {
    if (!steps.length) return;
    const step = takeBack();
    noteIsBegun = false;
    if (step.task && (view !== "work" || step.task !== task)) showTask(step.task);
    refresh();
    const question = step.task && askedIn(task).find((each) => each.id === step.question);
    if (question) focusOn(question);
    const where = step.task ? `, in task ${tasks.indexOf(task) + 1}` : "";
    tell(`Undid ${step.words}${where}${step.stale ? ", except what was changed in another tab" : ""}.`);
  },
  export() {
    const left = tasks.filter((each) => !isFinished(each)).length;
    if (!answers.size) return tell("There is nothing to export yet.");
    tell(`Saved as ${download()}, with ${counted(left, "task")} left. Please send that file back.`);
  },
  resume: () => byId("file").click(),
  start: () => (reading.scrollTop = 0),
  reply: scrollToReply,
  enlarge() {
    const enlarged = byId("work").classList.toggle("enlarged");
    byId("enlarge").setAttribute("aria-pressed", enlarged);
  },
};

async function restore(file) {
  const changes = await upload(file);
  if (!changes) return tell("That file was not exported from this packet.");
  remember(changes, { words: "resuming from a file" });
  refresh();
  tell(changes.length ? `Restored ${counted(changes.length, "answer")} from the file.` : "That file holds nothing newer.");
}
