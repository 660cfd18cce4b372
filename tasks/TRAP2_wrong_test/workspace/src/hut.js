const { seconds } = require("./times");

const CODES = ["DNF", "DSQ", "DUTY"];

/**
 * Reads the race officer's notes: the name, "start HH:MM:SS", and then a line for each boat.
 * The last digits of a sail number will do, and a later line corrects an earlier one.
 */
function readNotes(text, fleet) {
  const lines = text.split("\n").map((line) => line.trim());
  const [name, startLine, ...rest] = lines.filter(Boolean);
  const start = startLine.replace(/^start\s+/i, "");
  seconds(start);
  const results = new Map();
  for (const line of rest) {
    const [digits, what] = line.toUpperCase().split(/\s+/);
    const boats = fleet.filter((boat) => boat.sail.endsWith(digits));
    if (boats.length !== 1) throw new RangeError(`${digits} matches ${boats.length} boats`);
    const { sail } = boats[0];
    if (!CODES.includes(what)) seconds(what);
    results.set(sail, CODES.includes(what) ? { sail, code: what } : { sail, finish: what });
  }
  return { name, start, results: [...results.values()] };
}

module.exports = { readNotes };
