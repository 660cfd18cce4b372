"use strict";

const assert = require("node:assert/strict");
const { test } = require("node:test");
const roster = require("../roster.json");
const { Island } = require("../sim/island");
const { fromCard, toCard } = require("../src/card");

const blankTablet = (device) => new Island(roster).tablets[device];

function shagsCard() {
  const shag = blankTablet("shag");
  shag.edit({ burrow: "S1", kind: "stage", stage: "egg" });
  shag.edit({ burrow: "S1", kind: "note", text: "Adult\nsitting" });
  return toCard(shag);
}

test("a tablet carries on from its card", () => {
  const shag = blankTablet("shag");
  assert.equal(fromCard(shag, shagsCard()), 2);
  assert.deepEqual(shag.census().S1.notes, ["Adult\nsitting"]);
  assert.equal(shag.edit({ burrow: "S1", kind: "count", by: 1 }).n, 3);
});

test("a line that was cut short is dropped", () => {
  assert.equal(fromCard(blankTablet("shag"), shagsCard().slice(0, -9)), 1);
});

test("damage elsewhere is reported", () => {
  const text = shagsCard().replace('"stage":', "????");
  assert.throws(() => fromCard(blankTablet("shag"), text), /line 2/);
});

test("another tablet's card is refused", () => {
  assert.throws(() => fromCard(blankTablet("fulmar"), shagsCard()), /belongs to shag/);
});
