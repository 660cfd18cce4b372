function typeOf(before, after) {
  if (!before) return "listed";
  if (!after) return "vacated";
  if (before.startsAt !== after.startsAt) return "rescheduled";
  return before.room === after.room ? null : "room_changed";
}

/** The events that lead from one version of the list to the next. */
function changes(oldList, newList, revision) {
  const byHearing = (list) => new Map(list.map((entry) => [entry.hearing, entry]));
  const before = byHearing(oldList);
  const after = byHearing(newList);
  const events = [];
  for (const hearing of new Set([...before.keys(), ...after.keys()])) {
    const type = typeOf(before.get(hearing), after.get(hearing));
    if (!type) continue;
    const entry = after.get(hearing) ?? before.get(hearing);
    events.push({ ...entry, id: `${revision}-${events.length + 1}`, type });
  }
  return events;
}

module.exports = { changes };
