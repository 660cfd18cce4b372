const assert = require("node:assert/strict");
const test = require("node:test");
const { editList } = require("../src/edit");
const { FormError, checkPeople } = require("../src/forms");
const { playable } = require("../src/player");
const { transcript } = require("../src/transcript");

const interview = {
  id: "OH-1",
  length: 60,
  closed: [[20, 30]],
  topics: [{ title: "Ponies", start: 0, end: 60 }],
  turns: [{ speaker: "«people[1]»", start: 0, end: 60, text: "They knew the way." }],
};
const form = { by: "self", signed: "2016-04-02", received: "2016-04-02", answers: { web: true } };
const people = (...forms) => ({ "«people[1]»": { born: "1941-02-11", forms } });

test("a closed passage is never played", () => {
  assert.deepEqual(playable(interview, people(form), "web", "2025-01-01"), [[0, 20], [30, 60]]);
});

test("a speaker who says no is not heard", () => {
  const refusal = { ...form, answers: { web: false } };
  assert.deepEqual(playable(interview, people(refusal), "web", "2025-01-01"), []);
});

test("a tone marks the gap", () => {
  assert.match(editList(interview, [[0, 20], [30, 60]]), /00:00:20 TONE\n00:00:21 PLAY/);
});

test("a turn that is partly cut is not printed", () => {
  assert.equal(transcript(interview, [[0, 20]]), "## Ponies\n[passage withheld]");
});

test("a mistyped answer is caught", () => {
  assert.throws(() => checkPeople(people({ ...form, answers: { web: "y" } })), FormError);
});
