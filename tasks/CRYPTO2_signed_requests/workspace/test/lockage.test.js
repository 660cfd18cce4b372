const assert = require("node:assert");
const test = require("node:test");
const { LITRES_A_LOCKFUL, lockage } = require("../src/lockage");

const draw = (operator, end) => ({ operator, end, action: "draw" });

test("whoever fills the chamber is charged with the water", () => {
  const day = [draw("a", "top"), draw("b", "bottom"), draw("a", "top")];
  assert.deepEqual(lockage(day), [{ operator: "a", litres: 2 * LITRES_A_LOCKFUL }]);
});

test("a full chamber takes no more", () => {
  assert.deepEqual(lockage([draw("a", "top")], "top"), []);
});
