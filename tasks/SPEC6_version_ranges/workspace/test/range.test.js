const assert = require("node:assert/strict");
const { test } = require("node:test");
const { choose, matches } = require("../src/range");
const { advise } = require("../src/roster");
const { NotationError, compare } = require("../src/version");

test("versions are ordered", () => {
  assert.equal(compare("«major».1", "«major».2"), -1);
  assert.equal(compare("«major»", "«major».0"), 0);
});

test("a comparison is a range", () => {
  assert.ok(matches("«major».2", ">= «major».2"));
  assert.ok(!matches("«major».2", "<«major».2"));
});

test("nonsense is refused", () => {
  assert.throws(() => matches("«major».2", "latest"), NotationError);
});

test("there may be nothing to choose", () => {
  assert.equal(choose(["1.0"], ">2", "1.0"), null);
});

test("the advice names both versions", () => {
  const advice = advise({ installed: "1.0", needs: ">1.0" }, ["1.0", "1.5"]);
  assert.equal(advice, "update from 1.0 to 1.5");
});

test("a bad range does not stop the roster", () => {
  assert.match(advise({ installed: "1.0", needs: "any" }, ["1.0"]), /^cannot tell/);
});
