const assert = require("node:assert");
const test = require("node:test");
const { euros, minorUnits } = require("../src/money");
const { settle } = require("../src/settle");

test("an even trip in euros", () => {
  const trip = {
    boatPercent: 50,
    notes: [{ sold: "2025-03-08", currency: "EUR", lots: ["600", "100"] }],
    expenses: { fuel: "100" },
    crew: [
      { name: "«crew[2]»", shares: 2, skipper: true },
      { name: "«crew[0]»", shares: 1 },
    ],
  };
  assert.deepStrictEqual(settle(trip, {}).crew, { «crew[2]»: 20000, «crew[0]»: 10000 });
});

test("the Icelandic krona has no decimals", () => {
  assert.throws(() => minorUnits("10.5", "ISK"), RangeError);
});

test("small and negative amounts are printed in full", () => {
  assert.strictEqual(euros(-7), "-0.07");
});

test("thousands separators are refused", () => {
  assert.throws(() => minorUnits("1,200.00", "EUR"), RangeError);
});
