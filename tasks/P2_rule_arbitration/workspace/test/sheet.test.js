const assert = require("node:assert/strict");
const test = require("node:test");
const { RegisterError, checkOrder } = require("../src/register");
const { ruling } = require("../src/ruling");
const { setting, sheet } = require("../src/sheet");

const user = { headgate: 1, area: "«river»/«district»", use: "vines", entitlement: 15, variances: [] };
const order = {
  id: "B-1",
  issuer: "basin",
  area: "«river»",
  use: "any",
  cap: 55,
  issued: "2025-06-01",
  from: "2025-06-09",
};

test("an order binds nobody before its first day", () => {
  assert.deepEqual(ruling([order], user, "2025-06-08"), { cap: 100, order: null });
});

test("an order for another use does not bind", () => {
  assert.equal(ruling([{ ...order, use: "pasture" }], user, "2025-06-10").order, null);
});

test("the rider is told when a gate must move", () => {
  assert.match(sheet([order], [user], "2025-06-09"), /8\.0 l\/s {2}B-1 +CLOSE DOWN/);
});

test("a setting is rounded down to the gate's step", () => {
  assert.equal(setting(user, 99), 14.5);
});

test("a district cannot issue an order for the whole basin", () => {
  assert.throws(() => checkOrder({ ...order, issuer: "district" }), RegisterError);
});
