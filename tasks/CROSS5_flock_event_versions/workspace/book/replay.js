const DAY_MS = 86400000;

function addDays(day, days) {
  return new Date(Date.parse(day) + days * DAY_MS).toISOString().slice(0, 10);
}

const APPLY = {
  Weighed(sheep, { day, grams }) {
    sheep.weights.push({ day, grams });
  },
  Treated(sheep, { day, product, withdrawalDays }) {
    sheep.treatments.push({ day, product });
    const clear = addDays(day, withdrawalDays + 1);
    if (sheep.clearFrom === null || clear > sheep.clearFrom) sheep.clearFrom = clear;
  },
  Moved(sheep, { field }) {
    sheep.field = field;
  },
};

/** Each sheep by its tag. */
function replay(events) {
  const ids = new Set();
  for (const { version, id } of events) {
    if (version !== 3) throw new Error(`${id} is not a version 3 event`);
    if (ids.has(id)) throw new Error(`${id} is in the log twice`);
    ids.add(id);
  }
  const voided = new Set(events.filter((e) => e.type === "Voided").map((e) => e.target));
  const flock = new Map();
  for (const event of events) {
    if (event.type === "Voided" || voided.has(event.id)) continue;
    if (!flock.has(event.tag)) {
      flock.set(event.tag, { tag: event.tag, field: null, weights: [], treatments: [], clearFrom: null });
    }
    APPLY[event.type](flock.get(event.tag), event);
  }
  return flock;
}

module.exports = { replay, DAY_MS };
