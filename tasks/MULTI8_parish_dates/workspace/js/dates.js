const MONTHS = [
  "january", "february", "march", "april", "may", "june",
  "july", "august", "september", "october", "november", "december",
];

/** The month is from 1. A day or month out of range rolls over, so day 0 ends the month before. */
function iso(year, month, day) {
  return new Date(Date.UTC(year, month - 1, day)).toISOString().slice(0, 10);
}

«% block parse %»
function parseDate(text) {
  const found = /^(\d\d?) ([a-z]+) (\d{4})$/.exec(text.toLowerCase());
  const month = MONTHS.findIndex((name) => found && name.startsWith(found[2])) + 1;
  if (!month) return null;
  const day = iso(Number(found[3]), month, Number(found[1]));
  return { earliest: day, latest: day };
}
«% endblock %»

module.exports = { parseDate };
