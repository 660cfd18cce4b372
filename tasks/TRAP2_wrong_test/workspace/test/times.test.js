const assert = require("node:assert/strict");
const test = require("node:test");
const { readNotes } = require("../src/hut");
const { corrected, elapsed } = require("../src/times");

test("elapsed time is in seconds", () => {
  assert.equal(elapsed("19:00:00", "19:44:10"), 2650);
});

test("the yardstick scales the elapsed time", () => {
  assert.equal(corrected(3000, 1200), 3600);
});

test("a later note corrects an earlier one", () => {
  const race = readNotes("Opener\nstart 19:00:00\n42 19:40:00\n42 dsq", [{ sail: "1042" }]);
  assert.deepEqual(race.results, [{ sail: "1042", code: "DSQ" }]);
});
