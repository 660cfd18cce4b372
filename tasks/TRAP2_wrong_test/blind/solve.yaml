format_version: 1
label: model-labelled
seed: 0
rules:
  no_finish: finishers
  dead_heat: both_better
  duty: second_place
  discard: never_last_race
  tie: last_race
executable: []
patch:
  src/points.js: |
    const { finishers } = require("./times");

    /** Each boat's {points, code} in one race, by sail number. */
    function racePoints(race, fleet) {
      const home = finishers(race, fleet);
      const score = (sail) => {
        const mine = home.find((boat) => boat.sail === sail);
        if (mine) return { points: home.findIndex(({ time }) => time === mine.time) + 1, code: null };
        const code = race.results.find((result) => result.sail === sail)?.code ?? "DNC";
        return { points: code === "DUTY" ? null : home.length + 2, code };
      };
      return Object.fromEntries(fleet.map(({ sail }) => [sail, score(sail)]));
    }

    /** Each boat's {sail, scores} over the series. */
    function scoreCards(races, fleet) {
      const all = races.map((race) => racePoints(race, fleet));
      return fleet.map(({ sail }) => ({
        sail,
        scores: all.map((race) => ({ ...race[sail], points: race[sail].points ?? 2 })),
      }));
    }

    module.exports = { racePoints, scoreCards };
  src/series.js: |
    /** The series table, from the boats' score cards. */
    function standings(cards) {
      const tenth = (n) => Math.round(n * 10) / 10;
      const countBack = (a, b) => a.map((n, i) => n - b[i]).reverse().find(Boolean) ?? 0;
      return cards
        .map(({ sail, scores }) => {
          const points = scores.map((score) => score.points);
          const gross = points.reduce((a, b) => a + b, 0);
          const discard = points.length >= 4 ? Math.max(...points.slice(0, -1)) : 0;
          return { sail, gross: tenth(gross), net: tenth(gross - discard), points };
        })
        .sort((a, b) => a.net - b.net || countBack(a.points, b.points))
        .map(({ points, ...row }) => row);
    }

    module.exports = { standings };
  src/times.js: |
    function seconds(clock) {
      const match = /^(\d\d):([0-5]\d):([0-5]\d)$/.exec(clock);
      if (!match) throw new RangeError(`not a time: ${clock}`);
      return match.slice(1).reduce((total, part) => total * 60 + Number(part), 0);
    }

    function elapsed(start, finish) {
      return (seconds(finish) - seconds(start) + 86400) % 86400;
    }

    function corrected(elapsedSeconds, yardstick) {
      return Math.round((elapsedSeconds * 1000) / yardstick);
    }

    /** The race's finishers as {sail, yardstick, time}, the best corrected time first. */
    function finishers(race, fleet) {
      const finishOf = new Map(race.results.map((result) => [result.sail, result.finish]));
      return fleet
        .filter((boat) => finishOf.get(boat.sail))
        .map(({ sail, yardstick }) => {
          const time = corrected(elapsed(race.start, finishOf.get(sail)), yardstick);
          return { sail, yardstick, time };
        })
        .sort((a, b) => a.time - b.time);
    }

    module.exports = { seconds, elapsed, corrected, finishers };
  test/scoring.test.js: |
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

    test("a boat that retires scores the finishers plus two", () => {
      assert.deepEqual(racePoints(race({ A: 40, B: "DNF" }), fleet).B, { points: 3, code: "DNF" });
    });

    test("a dead heat shares the best place", () => {
      assert.equal(racePoints(race({ A: 40, B: 40, C: 45 }), fleet).B.points, 1);
    });

    test("duty earns two points", () => {
      const races = [race({ A: 40, B: 45 }), race({ A: 45, B: 40 }), race({ A: "DUTY", B: 40 })];
      assert.equal(scoreCards(races, fleet)[0].scores[2].points, 2);
    });

    test("the last race is never discarded", () => {
      const mine = card("A", 1, 2, 3);
      mine.scores.push({ points: 6, code: "DSQ" });
      assert.deepEqual(standings([mine]), [{ sail: "A", gross: 12, net: 9 }]);
    });

    test("the last race breaks a tie", () => {
      assert.equal(standings([card("A", 2, 2, 2), card("B", 1, 1, 4)])[0].sail, "A");
    });
  test/times.test.js: |
    const assert = require("node:assert/strict");
    const test = require("node:test");
    const { readNotes } = require("../src/hut");
    const { corrected, elapsed } = require("../src/times");

    test("elapsed time is in seconds", () => {
      assert.equal(elapsed("19:00:00", "19:44:10"), 2650);
    });

    test("the yardstick scales the elapsed time", () => {
      assert.equal(corrected(3000, 1200), 2500);
    });

    test("a later note corrects an earlier one", () => {
      const race = readNotes("Opener\nstart 19:00:00\n42 19:40:00\n42 dsq", [{ sail: "1042" }]);
      assert.deepEqual(race.results, [{ sail: "1042", code: "DSQ" }]);
    });
