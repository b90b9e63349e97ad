// Keys answer the question in focus, and nothing else. Words typed outside the note answer nothing.
const TYPING_GAP = 1000; // milliseconds, within which two keys are taken to be part of one word
let burst = null; // the keys just typed: the length of `steps` before them, and the last of them

const optionFor = (question, key) => question.options[keysOf(question).indexOf(key)]?.[0];
const isQuick = () => burst && performance.now() - burst.at < TYPING_GAP;

function answerByKey(question, key, answer, options) {
  const from = isQuick() ? burst.from : steps.length;
  const had = steps.length;
  give(question, answer, options);
  burst = { from, at: performance.now(), question, key, changed: steps.length > had || options?.amends };
}

// Takes back what the word's first letters answered, and moves the focus to where keys do nothing.
function stopTyping() {
  const given = isQuick() ? steps.length - burst.from : 0;
  for (let left = given; left > 0; left -= 1) takeBack();
  burst = null;
  refresh();
  byId("title").focus();
  const undone = given ? `, so ${counted(given, "answer")} from those keys ${given > 1 ? "were" : "was"} taken back` : "";
  tell(`That looked like typing${undone}. Click the note to write, or a question to go on.`);
}

function onCharacter(key, question, target) {
  const answer = question && optionFor(question, key);
  // A 0 after a 1 makes 10. Where 0 is itself an answer, it must follow at once.
  const longer = burst && optionFor(burst.question, burst.key + key);
  if (longer && (isQuick() || !answer)) return answerByKey(burst.question, burst.key + key, longer, { amends: burst.changed });
  if (answer && !isInView(boxOf(task, question))) {
    focusOn(question);
    return tell("This question was out of view, so the key was ignored. Press it again to answer.");
  }
  if (answer) return answerByKey(question, key, answer);
  const isAKey = /\d/.test(key) || task.questions.some((each) => optionFor(each, key));
  if (!isAKey && (target !== byId("title") || burst)) return stopTyping();
  if (question) tell(`“${key}” is no answer to ${nameOf(task, question)}.`);
  else if (!byId("status").textContent) tell("No question is in focus. Click one, or press Tab.");
}

// Left and right move among a question's buttons, and choose none.
function moveAmongOptions(target, step) {
  const box = target.closest("fieldset");
  const stops = [box, ...box.querySelectorAll(".options button"), ...box.querySelectorAll(".answered .clear")];
  stops.at((stops.indexOf(target) + step) % stops.length).focus();
}

// Returns whether the key was taken, and so must do nothing else.
function onKey({ key, target, repeat }) {
  const question = questionAt(target);
  const page = { PageDown: 1, PageUp: -1 }[key];
  const step = { ArrowRight: 1, ArrowLeft: -1 }[key];
  const erases = key === "Delete" || key === "Backspace";
  if (page) reading.scrollBy(0, page * reading.clientHeight * 0.85);
  else if (step && question) moveAmongOptions(target, step);
  else if (key === " " && !(isQuick() && target.matches("fieldset"))) return false;
  else if (repeat) return key === "Enter" || key.length === 1;
  else if (key === "Enter" && target.matches("fieldset")) actions.next();
  else if (erases && isQuick() && burst.changed) actions.undo();
  else if (erases && question) give(question, null);
  else if (key.length === 1) onCharacter(key.toLowerCase(), question, target);
  else return false;
  return true;
}

addEventListener("keydown", (event) => {
  if (event.target === noteBox || event.altKey || event.isComposing || event.key === "Shift") return;
  const commands = event.ctrlKey || event.metaKey;
  const undoes = commands && !event.shiftKey && event.key.toLowerCase() === "z";
  if (undoes) actions.undo();
  if (undoes || (!commands && view === "work" && onKey(event))) event.preventDefault();
  if (commands || event.key.length > 1) burst = null;
});
addEventListener("click", () => (burst = null));
