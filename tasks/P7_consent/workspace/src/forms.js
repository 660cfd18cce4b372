const USES = ["broadcast", "reading_room", "schools", "web"];
const SIGNERS = ["self", "guardian", "kin"];

class FormError extends Error {}

function problem(person, form) {
  if (!SIGNERS.includes(form.by)) return `a form cannot be by ${form.by}`;
  if (form.received < form.signed) return "a form was received before it was signed";
  if (form.by === "self" && form.signed > person.died) return "a form is dated after the death";
  for (const [use, answer] of Object.entries(form.answers)) {
    if (!USES.includes(use)) return `there is no use ${use}`;
    if (typeof answer !== "boolean") return `the answer on ${use} is neither yes nor no`;
  }
  return null;
}

/** Catches slips in typing up the forms. */
function checkPeople(people) {
  for (const [name, person] of Object.entries(people)) {
    const found = person.forms.map((form) => problem(person, form)).find(Boolean);
    if (found) throw new FormError(`${name}: ${found}`);
  }
  return people;
}

module.exports = { USES, FormError, checkPeople };
