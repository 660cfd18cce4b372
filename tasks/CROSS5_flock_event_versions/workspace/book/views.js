const { DAY_MS } = require("./replay.js");

function maySell(sheep, day) {
  return sheep.clearFrom === null || sheep.clearFrom <= day;
}

/** Grams a day between the last two weighings, or null. */
function dailyGain(sheep) {
  const [before, after] = sheep.weights.slice(-2);
  if (!after || before.day === after.day) return null;
  const days = (Date.parse(after.day) - Date.parse(before.day)) / DAY_MS;
  return Math.round((after.grams - before.grams) / days);
}

function headcount(flock) {
  const counts = new Map();
  for (const { field } of flock.values()) {
    const place = field ?? "whereabouts unknown";
    counts.set(place, (counts.get(place) ?? 0) + 1);
  }
  return [...counts].sort();
}

function line(sheep, day) {
  const last = sheep.weights.at(-1);
  const gain = dailyGain(sheep);
  return [
    sheep.tag,
    last ? `${(last.grams / 1000).toFixed(1)} kg` : "not weighed",
    gain === null ? "" : `${gain} g/day`,
    maySell(sheep, day) ? "" : `HOLD until ${sheep.clearFrom}`,
  ]
    .filter(Boolean)
    .join("  ");
}

module.exports = { maySell, dailyGain, headcount, line };
