// Each answer carries its time, so that any two copies merge and the later answer stands.
const packet = JSON.parse(byId("packet").textContent);
const drawer = `bedside-${packet.packet}`;
const answers = {};

const tell = (words) => (byId("status").textContent = words);
const answerTo = (task, question) => answers[`${task.id}.${question}`]?.value ?? null;

function merge(others) {
  for (const [id, each] of Object.entries(others)) {
    if (!(answers[id]?.at >= each.at)) answers[id] = each;
  }
}

function synchronise() {
  try {
    merge(JSON.parse(localStorage.getItem(drawer) ?? "{}"));
    localStorage.setItem(drawer, JSON.stringify(answers));
  } catch {
    tell("This browser will not keep your answers. Press Export before you close the page.");
  }
}

function record(task, question, value) {
  const id = `${task.id}.${question}`;
  const at = Math.max(Date.now(), Date.parse(answers[id]?.at ?? 0) + 1);
  answers[id] = { value, at: new Date(at).toISOString() };
  synchronise();
}

function download() {
  synchronise();
  const file = new Blob([JSON.stringify({ packet: packet.packet, rater: packet.rater, answers }, null, 1)]);
  const name = `ratings-${packet.rater}-${packet.packet.slice(0, 7)}.json`;
  el("a", { href: URL.createObjectURL(file), download: name }).click();
  tell(`Saved as ${name}. Please send that file back.`);
}

async function upload(file) {
  const saved = await file.text().then(JSON.parse).catch(() => null);
  if (saved?.packet !== packet.packet || !saved.answers) return tell("That file was not exported from this packet.");
  merge(saved.answers);
  tell("Your answers are restored.");
  synchronise();
}
