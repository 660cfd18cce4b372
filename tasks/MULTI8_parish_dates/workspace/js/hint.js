// What a volunteer sees beside the date box.
const { parseDate } = require("./dates.js");

const LONG = new Intl.DateTimeFormat("en-GB", { dateStyle: "long", timeZone: "UTC" });

function hint(typed, volumeYears) {
  if (!typed.trim()) return { level: "none", text: "" };
  const span = parseDate(typed);
  if (!span) return { level: "warning", text: "Kept as written, but it cannot be sorted." };
  const [first, last] = [span.earliest, span.latest].map((day) => LONG.format(new Date(day)));
  const text = first === last ? `Read as ${first}.` : `Read as ${first} to ${last}.`;
  const [opened, closed] = volumeYears;
  if (span.latest < `${opened}-01-01` || span.earliest > `${closed}-12-31`) {
    return { level: "warning", text: `${text} That is outside this volume.` };
  }
  return { level: "fine", text };
}

module.exports = { hint };
