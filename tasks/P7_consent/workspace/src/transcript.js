const { stamp } = require("./edit");
const { covers } = require("./ranges");

const WITHHELD = "[passage withheld]";

/** Text has no timings within a turn, so a turn is printed only if all of it may be heard. */
function transcript(interview, parts) {
  const lines = [];
  for (const topic of interview.topics) {
    lines.push(`## ${topic.title}`);
    const turns = interview.turns.filter(({ start }) => topic.start <= start && start < topic.end);
    for (const { speaker, start, end, text } of turns) {
      if (covers(parts, start, end)) lines.push(`${stamp(start)} ${speaker}: ${text}`);
      else if (lines.at(-1) !== WITHHELD) lines.push(WITHHELD);
    }
  }
  return lines.join("\n");
}

module.exports = { transcript };
