const assert = require("node:assert/strict");
const { test } = require("node:test");
const { afterTrain, tags } = require("../src/apply");
const { loadRepo } = require("../src/repo");

const repo = loadRepo(require("../repo.json"));
const release = (name, version) => ({ name, version, dependencies: {}, notes: [] });
const plan = { releases: [release("music", "5.0.0"), release("cli", "5.0.0")], waiting: [] };

test("only what was published moves on", () => {
  const { packages, changes } = afterTrain(repo, plan, ["music"]);
  assert.equal(packages.find(({ name }) => name === "music").version, "5.0.0");
  assert.equal(packages.find(({ name }) => name === "cli").version, "3.2.5");
  assert.deepEqual(changes.map(({ id }) => id), [811, 815, 818, 820, 823]);
});

test("only what was published is tagged", () => {
  assert.deepEqual(tags(plan, ["music"]), ["music@5.0.0"]);
});
