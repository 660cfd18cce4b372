"use strict";

const assert = require("node:assert/strict");
const { test } = require("node:test");
const { playDay } = require("../sim/day");
const { Front } = require("../src/front");

const ORDER = { farm: "f-12", handset: "h1", key: "k1", body: { turnout: "B14", megalitres: 3 } };

test("a later repeat gets the same delivery", async () => {
  const { answers, calls } = await playDay(Front, [[0, ORDER], [60, ORDER]]);
  assert.deepEqual(answers, Array(2).fill({ status: 201, body: { delivery: 1 } }));
  assert.equal(calls.length, 1);
});

test("a refusal gives its reason", async () => {
  const { answers } = await playDay(Front, [[0, ORDER]], ["over_allocation"]);
  assert.deepEqual(answers, [{ status: 403, body: { error: "over_allocation" } }]);
});

test("an invalid order reaches nobody", async () => {
  const body = { turnout: "B14", megalitres: 900 };
  const { answers, calls } = await playDay(Front, [[0, { ...ORDER, body }]]);
  assert.equal(answers[0].body.field, "megalitres");
  assert.deepEqual(calls, []);
});
