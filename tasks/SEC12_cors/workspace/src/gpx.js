const { measure } = require("./survey");

const xml = (text) => String(text).replace(/[<>&"]/g, (mark) => `&#${mark.charCodeAt(0)};`);

/** Waypoints for the rescue team's handsets. `toDegrees` turns a grid position into [lat, lon]. */
function waypoints(caves, toDegrees) {
  const points = caves.map((cave) => {
    const [lat, lon] = toDegrees(cave.entrance).map((degrees) => degrees.toFixed(5));
    const { length, depth } = measure(cave.legs);
    const about = `<name>${xml(cave.name)}</name><desc>${length} m long, ${depth} m deep</desc>`;
    return `  <wpt lat="${lat}" lon="${lon}">${about}</wpt>`;
  });
  return ['<gpx version="1.1" creator="«map»">', ...points, "</gpx>", ""].join("\n");
}

module.exports = { waypoints };
