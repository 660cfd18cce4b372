const assert = require("node:assert/strict");
const { test } = require("node:test");
const { MessageError, translate } = require("../src/translate");

const catalogues = { en: require("../locales/en"), cy: require("../locales/cy") };

test("an untranslated notice is shown in English", () => {
  const text = translate(catalogues, "cy-GB", "cancelled", { pier: "«pier»" });
  assert.equal(text, "Sailing to «pier» cancelled");
});

test("a range has a dash", () => {
  const text = translate(catalogues, "cy", "departs", { pier: "«pier»", count: [5, 10] });
  assert.equal(text, "«pier» mewn 5–10 munud");
});

test("a missing value is an error", () => {
  assert.throws(() => translate(catalogues, "en", "cancelled"), MessageError);
});
