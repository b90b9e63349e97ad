// The conversation, held at the reply that the question in focus is about.
const reading = byId("reading");
const SPEAKERS = { user: "User", assistant: "Chatbot", system: "Instructions to the chatbot", note: "Note" };
const MOST_CONTEXT = 0.35; // of the pane, for the message that the reply answers
let replyCards = [];
let ratedCard = null;

function messageCard(role, text, heading) {
  const plain = () => el("div", { class: "prose" }, el("p", { dir: "auto" }, text));
  const body = !text ? el("p", {}, "(Nothing was said.)") : role === "assistant" ? markdown(text) : plain();
  return el("article", { class: "message", "data-role": role }, el("h3", {}, heading, " ", el("mark", {}, "Rate this")), body);
}

function showConversation(task) {
  const messages = [...task.conversation, ...(task.reply === null ? [] : [["assistant", task.reply]])];
  const several = messages.filter(([role]) => role === "assistant").length > 1;
  let number = 0;
  const heading = (role) => (role === "assistant" && several ? `Chatbot, reply ${(number += 1)}` : (SPEAKERS[role] ?? role));
  const cards = messages.map(([role, text]) => messageCard(role, text, heading(role)));
  const rivals = isRanking(task) ? task.questions.map((each) => messageCard("assistant", each.reply, `Reply ${letterOf(task, each)}`)) : [];
  reading.replaceChildren(...cards, el("div", { class: "rivals" }, rivals));
  reading.scrollTop = 0;
  replyCards = rivals.length ? rivals : cards.filter((each) => each.dataset.role === "assistant");
  ratedCard = null;
  byId("length").textContent = counted(messages.length + rivals.length, "message");
}

// Returns nothing for a question about the whole conversation.
function cardFor(task, question) {
  if (isRanking(task)) return replyCards[task.questions.indexOf(question)];
  if (question.turn) return replyCards[question.turn - 1];
  return task.reply === null || (question.whole && replyCards.length > 1) ? null : replyCards.at(-1);
}

// It moves only for another reply, so that the rater keeps their place in a long one.
function follow(task, question) {
  const card = cardFor(task, question) ?? null;
  byId("to-reply").hidden = !card;
  byId("scope").textContent = card ? "Conversation" : "Read all";
  if (card === ratedCard) return;
  ratedCard?.classList.remove("rated");
  ratedCard = card;
  card?.classList.add("rated");
  scrollToReply();
}

function scrollToReply() {
  if (!ratedCard) return;
  const top = ratedCard.offsetTop;
  const above = [...reading.querySelectorAll(".message")].findLast((each) => each.offsetTop < top);
  const context = above?.dataset.role === "user" ? top - above.offsetTop : 0;
  reading.scrollTop = top - Math.min(context, reading.clientHeight * MOST_CONTEXT) - 8;
}
