const assert = require("node:assert/strict");
const test = require("node:test");
const { racePoints, scoreCards } = require("../src/points");
const { standings } = require("../src/series");

const fleet = ["A", "B", "C", "D", "E"].map((sail) => ({ sail, yardstick: 1000 }));
const race = (results) => ({
  start: "14:00:00",
  results: Object.entries(results).map(([sail, what]) =>
    typeof what === "number" ? { sail, finish: `14:${what}:00` } : { sail, code: what },
  ),
});
const card = (sail, ...points) => ({ sail, scores: points.map((n) => ({ points: n, code: null })) });

test("a boat that retires scores the entries plus one", () => {
  assert.deepEqual(racePoints(race({ A: 40, B: "DNF" }), fleet).B, { points: 6, code: "DNF" });
});

test("a dead heat splits the points", () => {
  assert.equal(racePoints(race({ A: 40, B: 40, C: 45 }), fleet).B.points, 1.5);
});

test("duty earns average points", () => {
  const races = [race({ A: 40, B: 45 }), race({ A: 45, B: 40 }), race({ A: "DUTY", B: 40 })];
  assert.equal(scoreCards(races, fleet)[0].scores[2].points, 1.5);
});

test("the worst race is always discarded", () => {
  const mine = card("A", 1, 2, 3);
  mine.scores.push({ points: 6, code: "DSQ" });
  assert.deepEqual(standings([mine]), [{ sail: "A", gross: 12, net: 6 }]);
});

test("more wins break a tie", () => {
  assert.equal(standings([card("A", 2, 2, 2), card("B", 1, 1, 4)])[0].sail, "B");
});
