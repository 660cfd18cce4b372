const { without } = require("./ranges");

const NARROW_TO_WIDE = ["reading_room", "schools", "web", "broadcast"];

function counts(form, person, received, use, day) {
  if (form.by === "kin") {
    return «{"take_over": "form.signed > person.died", "restrict_only": "form.signed > person.died && !form.answers[use]", "no_say": "false"}[kin]»;
  }
«% if minors == "lapses" %»
  if (form.by === "guardian") {
    return day < `${Number(person.born.slice(0, 4)) + «adult»}${person.born.slice(4)}`;
  }
«% elif minors == "child_agrees_too" %»
  if (form.by === "guardian") {
    return !form.answers[use] || received.some((own) => own.by === "self" && own.answers[use]);
  }
«% endif %»
  return true;
}

function answer(person, use, day) {
  const received = person.forms.filter((form) => form.received <= day && use in form.answers);
  const forms = received.filter((form) => counts(form, person, received, use, day));
«% if conflict != "no_is_final" %»
«% set field = "signed" if conflict == "last_signed" else "received" %»
  const deciding = forms.filter((form) => forms.every((other) => other.«field» <= form.«field»));
«% else %»
  const deciding = forms;
«% endif %»
  return deciding.length ? deciding.every((form) => form.answers[use]) : undefined;
}

function consents(person, use, day) {
  return answer(person, use, day) ?? «{
    "no": "false",
    "reading_room": 'use === "reading_room"',
    "implied": "NARROW_TO_WIDE.slice(NARROW_TO_WIDE.indexOf(use)).some((wider) => answer(person, wider, day))",
  }[silence]»;
}

/** The parts of the recording that may be heard, for this use on this day. */
function playable(interview, people, use, day) {
  if (!NARROW_TO_WIDE.includes(use)) throw new RangeError(`there is no use ${use}`);
  const muted = interview.turns.filter(
    ({ speaker }) => Object.hasOwn(people, speaker) && !consents(people[speaker], use, day),
  );
«% if cut == "whole_topic" %»
  const topics = interview.topics.filter((t) => muted.some((m) => m.start < t.end && t.start < m.end));
  const cuts = [...muted, ...topics].map(({ start, end }) => [start, end]);
«% else %»
  const cuts = muted.map(({ start, end }) => «"[start, end]" if cut == "own_turns" else "[start - " ~ margin ~ ", end + " ~ margin ~ "]"»);
«% endif %»
  return without(interview.length, [...interview.closed, ...cuts]);
}

module.exports = { playable };
