const assert = require("node:assert");
const test = require("node:test");
const { waypoints } = require("../src/gpx");

test("a cave becomes a waypoint", () => {
  const cave = { name: "Cat & Dog Hole", entrance: [0, 0], legs: [] };
  const [, line] = waypoints([cave], () => [54.2, -2.4]).split("\n");
  assert.match(line, /lat="54.20000" lon="-2.40000"/);
  assert.match(line, /Cat &#38; Dog Hole/);
});
