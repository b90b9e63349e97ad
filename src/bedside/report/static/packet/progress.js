// What is asked in a task, and how much of it is answered.
const { tasks } = packet;

// The questions to answer: all, or in a flow, those that the answers so far lead to.
function askedIn(task) {
  if (!task.questions[0].routes) return task.questions;
  const path = [];
  for (let next = task.questions[0]; next; ) {
    path.push(next);
    const id = next.routes[answerTo(task, next.id)];
    next = task.questions.find((each) => each.id === id);
  }
  return path;
}

const unanswered = (task) => askedIn(task).filter((each) => answerTo(task, each.id) === null);
const owed = (task) => unanswered(task).filter((each) => !each.optional);
const isFinished = (task) => !owed(task).length;
const isSkipped = (task) => !isFinished(task) && answerTo(task, "skipped") !== null;
const isRanking = (task) => task.questions[0].reply !== null;
const letterOf = (task, question) => "ABCDEFG"[task.questions.indexOf(question)];
const counted = (number, noun) => `${number} ${noun}${number === 1 ? "" : "s"}`;

function stateOf(task) {
  if (isFinished(task)) return "done";
  if (isSkipped(task)) return "skipped";
  return unanswered(task).length === askedIn(task).length ? "not begun" : `${owed(task).length} to answer`;
}

// A ranking in words. Replies that share a place are tied.
function orderIn(task) {
  const placed = (place) => task.questions.filter((each) => answerTo(task, each.id) === place).map((each) => letterOf(task, each));
  const places = task.questions[0].options.map(([place]) => placed(place)).filter((letters) => letters.length);
  const order = places.map((letters) => letters.join(" and ") + (letters.length > 1 ? " tied" : "")).join(", then ");
  const left = placed(null).join(", ");
  return [order && `Best first: ${order}.`, left && `Not yet placed: ${left}.`].filter(Boolean).join(" ");
}
