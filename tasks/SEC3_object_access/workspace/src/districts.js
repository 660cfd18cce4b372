const BORDERS = [
  ["north", "town"],
  ["town", "marsh"],
  ["marsh", "coast"],
];

const DISTRICTS = [...new Set(BORDERS.flat())];

/** The districts into which a swarm from this one may fly. */
function bordering(district) {
  return BORDERS.filter((pair) => pair.includes(district)).map(([a, b]) => (a === district ? b : a));
}

module.exports = { DISTRICTS, bordering };
