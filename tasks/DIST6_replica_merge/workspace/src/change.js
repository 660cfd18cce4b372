"use strict";

const STAGES = ["empty", "adult", "egg", "chick", "fledged", "failed"];
const FIELDS = ["species", "plot", "ring", "depth_cm"];

const isText = (value) => typeof value === "string" && value !== "";

const CHECKS = {
  set: ({ field, value }) => FIELDS.includes(field) && value !== undefined,
  tag: ({ tag }) => isText(tag),
  untag: ({ tag }) => isText(tag),
  count: ({ by }) => Number.isInteger(by) && by !== 0,
  stage: ({ stage }) => STAGES.includes(stage),
  note: ({ text }) => isText(text),
  remove: () => true,
};

/** Throws a TypeError unless this is something that a ringer can do to a burrow. */
function checkEdit(edit) {
  if (!isText(edit.burrow)) throw new TypeError("a change needs a burrow");
  if (!Object.hasOwn(CHECKS, edit.kind)) throw new TypeError(`no such change: ${edit.kind}`);
  if (!CHECKS[edit.kind](edit)) throw new TypeError(`a malformed ${edit.kind} of ${edit.burrow}`);
}

module.exports = { FIELDS, STAGES, checkEdit };
