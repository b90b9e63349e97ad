// Keeps the answers, in the browser and in files. Each carries its time, so that any two copies
// merge and the later answer stands. Earlier packets saved in this form too, so it must not change.
const packet = JSON.parse(byId("packet").textContent);
const storageKey = `bedside-${packet.packet}`;
const answers = new Map();

const keyOf = (task, question) => `${task.id}.${question}`;
const valueAt = (key) => answers.get(key)?.value ?? null;
const answerTo = (task, question) => valueAt(keyOf(task, question));
const tell = (words) => (byId("status").textContent = printable(words));

function parsed(text) {
  try {
    return JSON.parse(text);
  } catch {
    return null;
  }
}

// Takes in the later answers of another copy, and returns what that changed.
function merge(copy) {
  const changes = [];
  for (const [key, each] of Object.entries(copy ?? {})) {
    const sound = Date.parse(each?.at) && (each.value === null || typeof each.value === "string");
    if (!sound || answers.get(key)?.at >= each.at) continue;
    if (each.value !== valueAt(key)) changes.push({ key, before: valueAt(key), after: each.value });
    answers.set(key, { value: each.value, at: each.at });
  }
  return changes;
}

// Two tabs may write at once. Each then hears of the other's write, and adds what it lacks.
function synchronise() {
  try {
    const stored = parsed(localStorage.getItem(storageKey));
    const changes = merge(stored);
    if (!stored || [...answers].some(([key, { at }]) => stored[key]?.at !== at)) {
      localStorage.setItem(storageKey, JSON.stringify(Object.fromEntries(answers)));
    }
    byId("unsaved").hidden = true;
    return changes;
  } catch {
    byId("unsaved").hidden = false;
    return [];
  }
}

function record(key, value) {
  synchronise();
  const at = Math.max(Date.now(), (Date.parse(answers.get(key)?.at) || 0) + 1);
  answers.set(key, { value, at: new Date(at).toISOString() });
  synchronise();
}

function download() {
  synchronise();
  const saved = { packet: packet.packet, rater: packet.rater, answers: Object.fromEntries(answers) };
  const file = new Blob([JSON.stringify(saved, null, 1)], { type: "application/json" });
  const name = `ratings-${packet.rater}-${packet.packet.slice(0, 7)}.json`;
  el("a", { href: URL.createObjectURL(file), download: name }).click();
  return name;
}

// Returns what the file changed, or null if it is not this packet's.
async function upload(file) {
  const saved = parsed(await file.text());
  if (saved?.packet !== packet.packet || !saved.answers) return null;
  synchronise();
  const changes = merge(saved.answers);
  synchronise();
  return changes;
}
