// The note on a task, which is saved as it is typed.
const noteBox = byId("note");
let noteAsShown = "";
let noteIsBegun = false;

function showNote(task) {
  noteAsShown = answerTo(task, "note") ?? "";
  if (noteBox.value !== noteAsShown) noteBox.value = noteAsShown;
  byId("printed-note").textContent = noteAsShown;
}

// If another tab wrote a note that this one has not shown yet, both are kept.
function saveNote(task) {
  synchronise();
  const theirs = answerTo(task, "note") ?? "";
  const unseen = theirs !== noteAsShown && !noteBox.value.includes(theirs);
  const note = unseen ? `${theirs}\n${noteBox.value}` : noteBox.value;
  change(task, "note", note || null, "your note", { amends: noteIsBegun });
  noteIsBegun = true;
}

noteBox.addEventListener("focus", () => (noteIsBegun = false));
