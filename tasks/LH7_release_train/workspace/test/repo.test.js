const assert = require("node:assert/strict");
const { test } = require("node:test");
const { readChange } = require("../src/changefile");
const { Graph } = require("../src/graph");
const { RepoError, loadRepo } = require("../src/repo");
const { increment, satisfies } = require("../src/version");

const merge = { id: 830, mergedAt: "2025-03-17T08:00Z", author: "«people[1]»" };

test("an increment clears the lower numbers", () => {
  assert.equal(increment("1.4.7", "minor"), "1.5.0");
  assert.equal(increment("1.4.7", "major"), "2.0.0");
});

test("ranges have their usual meanings", () => {
  assert.ok(satisfies("1.5.0", "^1.4.2"));
  assert.ok(!satisfies("1.5.0", "~1.4.2"));
  assert.ok(!satisfies("0.5.0", "^0.4.2"));
  assert.ok(!satisfies("1.4.3", "1.4.2"));
});

test("the graph reaches indirect dependents", () => {
  const graph = new Graph(loadRepo(require("../repo.json")).packages);
  assert.ok(graph.reach("cells", (name) => graph.dependentsOf(name)).has("cli"));
});

test("circular dependencies are refused", () => {
  const packages = [
    { name: "a", version: "1.0.0", dependencies: { b: "^1.0.0" } },
    { name: "b", version: "1.0.0", dependencies: { a: "^1.0.0" } },
  ];
  assert.throws(() => loadRepo({ packages, changes: [] }), RepoError);
});

test("a revert names its change", () => {
  assert.equal(readChange("revert(cells) of #811: Put it back\n", merge).reverts, 811);
  assert.throws(() => readChange("revert(cells): Put it back", merge), RepoError);
});

test("a change file needs a known kind", () => {
  assert.throws(() => readChange("tweak(cells): Something", merge), RepoError);
});
