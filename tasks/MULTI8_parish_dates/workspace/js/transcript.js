const { parseDate } = require("./dates.js");

const KINDS = ["baptism", "marriage", "burial"];

class TranscriptError extends Error {}

/** An unreadable date is no error: the entry is still evidence. */
function readTranscript(volume, text) {
  return text.split(/\r?\n/).flatMap((line, index) => {
    if (!line.trim() || line.startsWith("#")) return [];
    const [kind, person, name, written, ...extra] = line.split("\t");
    const refuse = (problem) => {
      throw new TranscriptError(`${volume}, line ${index + 1}: ${problem}`);
    };
    if (written === undefined || extra.length) refuse("expected four columns");
    if (!KINDS.includes(kind)) refuse(`the kind is one of ${KINDS.join(", ")}`);
    if (!/^\d+$/.test(person)) refuse("the person is a number");
    const { earliest = null, latest = null } = parseDate(written) ?? {};
    return [{ volume, kind, person: Number(person), name, written, earliest, latest }];
  });
}

module.exports = { readTranscript, TranscriptError };
