"use strict";

const assert = require("node:assert/strict");
const { test } = require("node:test");
const { slug } = require("../src/keys");
const { render } = require("../src/pages");

test("a gauge is shown against its bank", () => {
  const gauge = { name: "Weir", cm: 412, cmPerHour: 14, bankCm: 390 };
  assert.equal(render("gauge", gauge), "Weir: 4.12 m, rising 14 cm an hour\n0.22 m above the bank\n");
});

test("small changes count as steady", () => {
  const gauge = { name: "Weir", cm: 100, cmPerHour: -2, bankCm: 390 };
  assert.match(render("gauge", gauge), /steady/);
});

test("a forecast names a peak only if the river then falls", () => {
  const headline = (hourlyCm) => render("forecast", { name: "Weir", hourlyCm }).split("\n")[0];
  assert.equal(headline([100, 120, 110]), "Weir: peak of 1.20 m in 2 h");
  assert.equal(headline([100, 120, 130]), "Weir: still rising at 1.30 m in 3 h");
});

test("accents and punctuation do not make a new place", () => {
  assert.equal(slug("  Pont-y-Tŵr, (upper) "), "pont-y-twr-upper");
});
