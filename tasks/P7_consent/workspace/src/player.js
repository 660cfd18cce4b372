const { USES } = require("./forms");
const { without } = require("./ranges");

/** The parts of the recording that may be heard, for this use on this day. */
function playable(interview, people, use, day) {
  if (!USES.includes(use)) throw new RangeError(`there is no use ${use}`);
  const muted = interview.turns.filter(
    ({ speaker }) => people[speaker]?.forms[0]?.answers[use] === false,
  );
  return without(interview.length, [...interview.closed, ...muted.map((t) => [t.start, t.end])]);
}

module.exports = { playable };
