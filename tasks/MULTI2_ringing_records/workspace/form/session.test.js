const assert = require("node:assert");
const test = require("node:test");
const { Session } = require("./session.js");

test("an unfinished entry is not saved", () => {
  const session = new Session("2026-04-18");
  const { saved, notes } = session.save({ ...session.blank(), species: "robin" });
  assert.ok(!saved && notes.includes("ring: required"));
  assert.equal(session.upload(), "[]");
});
