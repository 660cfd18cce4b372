const assert = require("node:assert/strict");
const { test } = require("node:test");
const { RehearsalFarm } = require("../src/farm");
const { ProjectError } = require("../src/project");
const { runProject } = require("../src/runner");
const { statement } = require("../src/statement");

const project = {
  title: "Test reel",
  grant: 50000,
  steps: [
    { id: "scan", minutes: 60, rate: 100 },
    { id: "grade", minutes: 120, rate: 50, needs: ["scan"] },
  ],
};

test("a well-funded project runs to the end", async () => {
  const result = await runProject(project, new RehearsalFarm(project));
  assert.deepEqual(result.steps, { scan: "done", grade: "done" });
  assert.equal(result.spent, 12000);
});

test("the time really taken is charged", async () => {
  const farm = new RehearsalFarm(project, { scan: [{ minutes: 180 }] });
  const result = await runProject(project, farm);
  assert.deepEqual(result.entries[0], { step: "scan", cents: 18000 });
});

test("the statement shows the balance", async () => {
  const result = await runProject(project, new RehearsalFarm(project));
  assert.match(statement(project, result), /Balance +380\.00/);
});

test("an unknown need is refused", async () => {
  const broken = { ...project, steps: project.steps.slice(1) };
  await assert.rejects(runProject(broken, new RehearsalFarm(broken)), ProjectError);
});
