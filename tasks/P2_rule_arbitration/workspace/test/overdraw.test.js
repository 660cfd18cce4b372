const assert = require("node:assert/strict");
const test = require("node:test");
const { docket } = require("../src/overdraw");

const users = [{ headgate: 1, area: "«river»/«other»", use: "vines", entitlement: 10, variances: [] }];
const reading = (cubicMetres) => ({ headgate: 1, day: "2025-04-02", cubicMetres });

test("a reading within the meter's tolerance is no case", () => {
  assert.deepEqual(docket([], users, [reading(900)]), []);
});

test("beyond it, the whole excess counts", () => {
  assert.equal(docket([], users, [reading(1000)])[0].cubicMetres, 136);
});
