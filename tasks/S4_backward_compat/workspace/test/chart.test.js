const assert = require("node:assert/strict");
const fs = require("node:fs");
const { test } = require("node:test");
const { ChartError } = require("../src/chart");
const { open, save } = require("../src/files");
const { History } = require("../src/history");
const { instructions } = require("../src/instructions");

const rope = fs.readFileSync(`${__dirname}/../charts/rope.v3.json`, "utf8");

test("a chart survives opening and saving", () => {
  assert.deepEqual(JSON.parse(save(open(rope))), JSON.parse(rope));
});

test("other files are refused", () => {
  assert.throws(() => open("<svg/>"), ChartError);
});

test("instructions group equal stitches", () => {
  assert.equal(instructions(open(rope))[0], "Round 1: p1, k2, p1.");
});

test("an edit can be undone", () => {
  const chart = open(rope);
  const history = new History(chart);
  history.edit(() => chart.paint(0, 0, { stitch: "yarn-over" }));
  history.undo();
  assert.equal(chart.rows[0][0].stitch, "purl");
});

test("a cell cannot take a colour that the palette lacks", () => {
  const chart = open(rope);
  assert.throws(() => chart.paint(0, 0, { colour: 5 }), ChartError);
  assert.equal(chart.rows[0][0].colour, 0);
});
