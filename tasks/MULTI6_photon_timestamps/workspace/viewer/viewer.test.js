const assert = require("node:assert");
const test = require("node:test");
const { sparkline } = require("./curve.js");
const { fluxLabel } = require("./labels.js");
const { readRun, RunError } = require("./run.js");

test("an occultation is a gap in the sparkline", () => {
  assert.equal(sparkline([400, 200, 0, 400]), "█▄ █");
});

test("a dark run has a blank sparkline", () => {
  assert.equal(sparkline([0, 0]), "  ");
});

test("fluxes that are not numbers are named", () => {
  assert.deepEqual([12, Infinity, NaN].map(fluxLabel), ["12.0", "saturated", "no reading"]);
});

test("a torn file is refused", () => {
  assert.throws(() => readRun('{"format": '), RunError);
});

test("a format from the future is refused", () => {
  assert.throws(() => readRun('{"format": 9, "events": []}'), RunError);
});
