const assert = require("node:assert");
const test = require("node:test");
const lifts = require("../lifts.json");
const { Board } = require("../src/board");
const { Hill } = require("../src/hill");
const { parse } = require("../src/wire");

test("a passage is parsed", () => {
  const event = { gate: "g", boot: 2, seq: 9, time: 3723, type: "passage", pass: "77", staff: true };
  assert.deepStrictEqual(parse("g 2:9 01:02:03 P 77 staff"), event);
});

test("other valleys' turnstiles are only tallied", () => {
  const hill = new Hill(lifts, assert.fail);
  hill.push(parse("elsewhere 1:1 10:00:00 P 5"));
  hill.close();
  assert.strictEqual(hill.strays, 1);
});

test("an older window does not replace a newer one on the board", () => {
  const board = new Board(lifts);
  board.update({ lift: "«lifts[0]»", start: 36000, count: 3 });
  board.update({ lift: "«lifts[0]»", start: 32400, count: 900 });
  assert.strictEqual(board.lines()[0], "«lifts[0]»: no wait (3 from 10:00)");
});

test("a garbled line is refused", () => {
  assert.throws(() => parse("g 2:9 01:62:03 H"), SyntaxError);
});

test("a gate cannot belong to two lifts", () => {
  assert.throws(() => new Hill([lifts[0], { ...lifts[1], gates: lifts[0].gates }], () => {}));
});

test("a full lift shows a long wait", () => {
  const board = new Board(lifts);
  board.update({ lift: "«lifts[1]»", start: 36000, count: 900 });
  assert.match(board.lines()[1], /long wait/);
});
