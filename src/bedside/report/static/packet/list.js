// The list of tasks, with those that are left first.
const LONGEST_OPENING = 140;

function taskRow(task) {
  const [, opening = ""] = task.conversation.find(([role, text]) => role === "user" && text) ?? [];
  const number = tasks.indexOf(task);
  const state = stateOf(task) + (answerTo(task, "note") ? ", with a note" : "");
  return el(
    "li",
    {},
    el(
      "button",
      { type: "button", "data-task": number },
      el("b", {}, `Task ${number + 1}`),
      el("span", { class: "opening", dir: "auto" }, ` ${opening.slice(0, LONGEST_OPENING)} `),
      el("span", { class: "state" }, state),
    ),
  );
}

function showTasks() {
  const left = tasks.filter((task) => !isFinished(task));
  const group = (heading, held) => (held.length ? [el("h2", {}, `${heading} (${held.length})`), el("ol", {}, held.map(taskRow))] : []);
  byId("groups").replaceChildren(...group("Left to do", left), ...group("Done", tasks.filter(isFinished)));
  byId("standing").textContent = left.length
    ? `You have ${counted(left.length, "task")} left. Whenever you stop, press Export and send the file back.`
    : "You have done every task. Press Export, and send the file back: until then, nobody else has your answers.";
}
