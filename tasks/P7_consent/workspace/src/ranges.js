/** The same seconds, as sorted [start, end] pairs that do not touch. */
function merge(ranges) {
  const merged = [];
  for (const [start, end] of [...ranges].sort((a, b) => a[0] - b[0])) {
    const last = merged.at(-1);
«% block extend %»
    if (last && start <= last[1]) last[1] = end;
«% endblock %»
    else merged.push([start, end]);
  }
  return merged;
}

/** What is left of 0..length. The cuts may reach beyond it. */
function without(length, cuts) {
  const left = [];
  let at = 0;
  for (const [start, end] of merge(cuts)) {
    left.push([at, Math.min(start, length)]);
    at = Math.max(end, 0);
  }
  left.push([at, length]);
  return left.filter(([start, end]) => start < end);
}

function covers(ranges, start, end) {
  return ranges.some((range) => range[0] <= start && end <= range[1]);
}

module.exports = { merge, without, covers };
