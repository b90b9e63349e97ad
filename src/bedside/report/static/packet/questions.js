// Draws a task's questions. Options are buttons, since arrow keys change a radio button's answer.
const asking = byId("asking");
const LONGEST_IN_BOLD = 160;

const isNumber = (answer) => /^-?\d+$/.test(answer);
const inWords = (answer) => answer[0].toUpperCase() + answer.slice(1).replaceAll("_", " ");
const boxes = () => [...asking.querySelectorAll("fieldset")];
const boxOf = (task, question) => boxes()[task.questions.indexOf(question)];

// What to type for each option, or null where a key would be ambiguous.
function keysOf({ options }) {
  const hasNumbers = options.some(([answer]) => isNumber(answer));
  return options.map(([answer], at) => {
    if (/^(yes|no)$/i.test(answer)) return answer[0].toLowerCase();
    if (hasNumbers) return /^\d\d?$/.test(answer) ? answer : null;
    return options.length < 10 ? String(at + 1) : null;
  });
}

function nameOf(task, question) {
  if (isRanking(task)) return `Reply ${letterOf(task, question)}`;
  return question.routes ? question.text.split(":")[0] : `Question ${task.questions.indexOf(question) + 1}`;
}

function optionButtons(question) {
  const { options } = question;
  const keys = keysOf(question);
  const inARow = options.every(([answer]) => isNumber(answer)) && options.some(([, meaning]) => !meaning);
  const short = options.length <= 3 && options.every(([answer, meaning]) => answer.length < 12 && meaning.length < 30);
  // In a long list of categories, what each means says more than its short name.
  const many = options.length >= 12 && !isNumber(options[0][0]);
  const buttons = options.map(([answer, meaning], at) =>
    el(
      "button",
      { type: "button", value: answer, tabindex: -1 },
      el("b", {}, inWords((many && meaning) || answer)),
      !inARow && !many && meaning && el("span", {}, ` ${meaning}`),
      keys[at] && keys[at] !== answer && el("kbd", { "aria-hidden": "true" }, keys[at].toUpperCase()),
    ),
  );
  const anchors = inARow ? options.filter(([, meaning]) => meaning) : [];
  return [
    anchors.length && el("p", { class: "remark" }, anchors.map(([answer, meaning]) => [el("b", {}, answer), ` ${meaning} `])),
    el("div", { class: `options ${inARow ? "scale" : short ? "row" : many ? "stack many" : "stack"}` }, buttons),
  ];
}

function questionBox(task, question, at) {
  const text = question.routes ? question.text.replace(/^Question [^:]*: /, "") : question.text;
  const lines = isRanking(task) ? [] : text.split(/\n+/).map((line) => el("p", { dir: "auto" }, line));
  const of = isRanking(task) || question.routes ? "" : ` of ${task.questions.length}`;
  const guidance = packet.guidance[question.id];
  return el(
    "fieldset",
    { tabindex: 0, "aria-labelledby": `name-${at} text-${at}` },
    el(
      "div",
      { class: "name" },
      el("span", { id: `name-${at}` }, nameOf(task, question), of, question.optional && " (optional)"),
      el("button", { type: "button", class: "clear", tabindex: -1 }, "Clear"),
    ),
    el("div", { id: `text-${at}`, class: text.length > LONGEST_IN_BOLD ? "statement" : "statement short" }, lines),
    question.remarks.map((each) => el("p", { class: "remark", dir: "auto" }, each)),
    guidance && el("details", {}, el("summary", {}, "Guidance and examples"), el("p", { dir: "auto" }, guidance)),
    optionButtons(question),
  );
}

function showQuestions(task) {
  byId("questions").replaceChildren(...task.questions.map((each, at) => questionBox(task, each, at)));
  asking.scrollTop = 0;
}

function showAnswers(task) {
  const asked = askedIn(task);
  boxes().forEach((box, at) => {
    const answer = answerTo(task, task.questions[at].id);
    box.hidden = !asked.includes(task.questions[at]);
    box.classList.toggle("answered", answer !== null);
    for (const each of box.querySelectorAll(".options button")) each.setAttribute("aria-pressed", each.value === answer);
  });
  byId("order").hidden = !isRanking(task);
  byId("order").textContent = isRanking(task) ? orderIn(task) : "";
}

function isInView(box) {
  const [own, pane] = [box, asking].map((each) => each.getBoundingClientRect());
  const least = Math.min(own.height, pane.height) / 2;
  return Math.min(own.bottom, pane.bottom) - Math.max(own.top, pane.top) >= least;
}
