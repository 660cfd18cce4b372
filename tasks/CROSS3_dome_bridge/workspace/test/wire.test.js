const assert = require("node:assert");
const test = require("node:test");
const { frameReader } = require("../bridge/framing.js");

function read(...pieces) {
  const frames = [];
  const feed = frameReader((fields) => frames.push(fields));
  for (const piece of pieces) feed(piece);
  return frames;
}

test("a whole frame is read", () => {
  assert.deepEqual(read("<07,OK*2D>\r\n"), [["07", "OK"]]);
});

test("a frame may come in pieces", () => {
  assert.deepEqual(read("<07,O", "K*2D>"), [["07", "OK"]]);
});
