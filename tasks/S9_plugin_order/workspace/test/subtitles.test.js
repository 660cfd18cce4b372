const assert = require("node:assert/strict");
const fs = require("node:fs");
const { test } = require("node:test");
const { Host } = require("../src/host");
const { PluginError } = require("../src/plugin");
const srt = require("../src/srt");

const trailer = fs.readFileSync(`${__dirname}/../samples/trailer.srt`, "utf8");
const through = (name) => new Host().use(require(`../plugins/${name}`)).run(srt.parse(trailer));

test("a file survives parsing and formatting", () => {
  assert.equal(srt.format(srt.parse(trailer)), trailer);
});

test("a cue ends when the next starts", async () => {
  assert.equal((await through("overlaps"))[0].end, 3500);
});

test("a short cue lingers", async () => {
  assert.equal((await through("linger"))[1].end, 4500);
});

test("spellings are changed", async () => {
  assert.match((await through("spelling"))[2].text, /colour/);
});

test("phases run in order", () => {
  const host = new Host().use({ name: "a", phase: "layout" }).use({ name: "b", phase: "repair" });
  assert.deepEqual(host.order(), ["b", "a"]);
});

test("an unknown phase is refused", () => {
  assert.throws(() => new Host().use({ name: "a", phase: "last" }), PluginError);
});
