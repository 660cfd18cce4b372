const RADIANS = Math.PI / 180;

/** A leg is `{from, to, metres, slope}`, with the slope in degrees. Station 0 is the entrance. */
function measure(legs) {
  const heights = new Map([[0, 0]]);
  let length = 0;
  for (const { from, to, metres, slope } of legs) {
    if (!heights.has(from)) throw new Error(`station ${from} is not joined to the entrance`);
    if (!heights.has(to)) heights.set(to, heights.get(from) + metres * Math.sin(slope * RADIANS));
    length += metres;
  }
  const depth = Math.max(...heights.values()) - Math.min(...heights.values());
  return { length: Math.round(length), depth: Math.round(depth) };
}

const blur = (entrance) => entrance.map((metres) => Math.floor(metres / 1000) * 1000);

module.exports = { measure, blur };
