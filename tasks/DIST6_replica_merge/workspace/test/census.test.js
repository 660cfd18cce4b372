"use strict";

const assert = require("node:assert/strict");
const { test } = require("node:test");
const roster = require("../roster.json");
const { Island } = require("../sim/island");
const { disagreements } = require("../sim/replay");
const { seasonReturn, toCsv } = require("../src/returns");
const { BATCH_SIZE } = require("../src/sync");

function season() {
  const island = new Island(roster);
  for (const edit of [
    { kind: "set", field: "species", value: "puffin" },
    { kind: "set", field: "plot", value: "North, upper" },
    { kind: "count", by: 1 },
    { kind: "stage", stage: "fledged" },
  ]) {
    island.edit("kittiwake", { burrow: "N1", ...edit });
  }
  return island;
}

test("one ringer's work reaches everybody", () => {
  const island = season();
  island.supper();
  assert.deepEqual(disagreements(island), []);
  assert.equal(island.tablets.shag.census().N1.stage, "fledged");
});

test("a lost batch is sent again at the next meeting", () => {
  const island = season();
  island.meet("hut", "kittiwake", ["lost"]);
  assert.deepEqual(island.tablets.hut.vector(), {});
  island.meet("hut", "kittiwake");
  assert.deepEqual(island.tablets.hut.vector(), { kittiwake: 4 });
});

test("a long log goes in several batches", () => {
  const island = new Island(roster);
  for (let n = 0; n <= BATCH_SIZE; n++) island.edit("shag", { burrow: `S${n}`, kind: "tag", tag: "new" });
  island.meet("hut", "shag", ["arrives", "lost"]);
  assert.equal(Object.keys(island.tablets.hut.census()).length, BATCH_SIZE);
});

test("a removed burrow is gone", () => {
  const island = season();
  island.edit("kittiwake", { burrow: "N1", kind: "remove" });
  assert.deepEqual(island.tablets.kittiwake.census(), {});
});

test("a malformed edit is refused", () => {
  assert.throws(() => season().edit("hut", { burrow: "N1", kind: "stage", stage: "flying" }), TypeError);
});

test("the return gives productivity by plot", () => {
  const csv = toCsv(seasonReturn(season().tablets.kittiwake.census()));
  assert.equal(csv.split("\n")[1], '"North, upper",puffin,1,1,1,1.00');
});
