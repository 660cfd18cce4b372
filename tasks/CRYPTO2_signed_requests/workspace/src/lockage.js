const LITRES_A_LOCKFUL = 136000;

/** Water taken from the upper pound, by operator, from log book entries in time order. */
function lockage(entries, level = "bottom") {
  const litres = new Map();
  for (const { operator, end, action } of entries) {
    if (action !== "draw") continue;
    // Only filling an empty chamber takes water. Emptying it passes the same water on.
    if (end === "top" && level === "bottom") {
      litres.set(operator, (litres.get(operator) ?? 0) + LITRES_A_LOCKFUL);
    }
    level = end;
  }
  return [...litres]
    .map(([operator, used]) => ({ operator, litres: used }))
    .sort((a, b) => b.litres - a.litres || a.operator.localeCompare(b.operator));
}

module.exports = { LITRES_A_LOCKFUL, lockage };
