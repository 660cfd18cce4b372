const assert = require("node:assert");
const test = require("node:test");
const firing = require("../src/firing");

const BISQUE = [{ rate: 60, to: 1000, hold: 15 }];

test("a slow bisque firing", () => {
  assert.equal(firing.calc_all(BISQUE).max, 1000);
  assert.equal(firing.tempAt(BISQUE, 0), «ambient»);
  assert.ok(firing.ok(BISQUE));
});
