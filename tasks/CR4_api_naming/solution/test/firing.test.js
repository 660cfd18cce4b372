const assert = require("node:assert");
const test = require("node:test");
const firing = require("../src/firing");

test("a firing starts at room temperature", () => {
  const start = firing.«{"get_prefix": "getKiln", "bare_noun": "kiln", "compute_prefix": "computeKiln"}[getters]»Temperature([{ rate: 60, to: 1000 }], 0);
  assert.equal(start, «ambient»);
});
