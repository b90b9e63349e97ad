// Every change goes through here, so that it can be taken back.
const steps = [];

// `about` holds the task and question to show on undoing, and the words for what was done.
function remember(changes, about) {
  if (changes.length) steps.push({ changes, ...about });
}

// With `amends`, a change is part of the one before, as each letter of a note is.
function change(task, question, value, words, { amends = false } = {}) {
  const key = keyOf(task, question);
  if (valueAt(key) === value) return;
  const joins = amends && steps.at(-1)?.question === question && steps.at(-1).task === task;
  const before = joins ? steps.pop().changes[0].before : valueAt(key);
  remember([{ key, before, after: value }], { task, question, words });
  record(key, value);
}

// Returns the step, with `stale` set if another tab has changed some of it since. That part stands.
function takeBack() {
  synchronise();
  const step = steps.pop();
  const standing = step.changes.filter(({ key, after }) => valueAt(key) === after);
  for (const { key, before } of standing) record(key, before);
  return { ...step, stale: standing.length < step.changes.length };
}
