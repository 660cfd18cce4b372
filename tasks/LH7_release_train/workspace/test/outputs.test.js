const assert = require("node:assert/strict");
const { test } = require("node:test");
const { announcement, wrap } = require("../src/announce");
const { MemoryRegistry, RegistryError } = require("../src/registry");
const { loadRepo } = require("../src/repo");

const repo = loadRepo(require("../repo.json"));
const music = { name: "music", version: "0.6.2", dependencies: {}, notes: ["Tie across bars"] };

test("a version is published once", async () => {
  const registry = new MemoryRegistry(repo);
  await registry.publish(music);
  await assert.rejects(registry.publish(music), RegistryError);
});

test("a release must be installable", async () => {
  const cli = { name: "cli", version: "3.2.6", dependencies: { music: "^0.6.2" } };
  const registry = new MemoryRegistry(repo);
  await assert.rejects(registry.publish(cli), RegistryError);
  await registry.publish(music);
  await registry.publish(cli);
});

test("a withdrawn version is gone", async () => {
  const registry = new MemoryRegistry(repo);
  await registry.publish(music);
  await registry.withdraw("music", "0.6.2");
  assert.deepEqual(registry.versionsOf("music"), ["0.6.1"]);
});

test("the announcement shows old and new versions, and what waits", () => {
  const text = announcement(repo, { releases: [music], waiting: [823] });
  assert.match(text, /^music 0\.6\.2 \(was 0\.6\.1\)\n- Tie across bars\n/);
  assert.match(text, /Still to come: #823\.$/);
});

test("notes fit a braille display", () => {
  const lines = wrap("Keep the capital sign when a contraction starts the word", "- ", "  ");
  assert.deepEqual(lines, ["- Keep the capital sign when a", "  contraction starts the word"]);
});
