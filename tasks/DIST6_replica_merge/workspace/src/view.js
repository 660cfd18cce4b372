"use strict";

«% block view %»
const blank = () => ({ fields: {}, tags: [], chicks: 0, stage: null, notes: [] });

const EFFECTS = {
  set(burrow, { field, value }) {
    burrow.fields[field] = value;
  },
  tag(burrow, { tag }) {
    burrow.tags = [...new Set([...burrow.tags, tag])].sort();
  },
  untag(burrow, { tag }) {
    burrow.tags = burrow.tags.filter((other) => other !== tag);
  },
  count(burrow, { by }) {
    burrow.chicks += by;
  },
  stage(burrow, { stage }) {
    burrow.stage = stage;
  },
  note(burrow, { text }) {
    burrow.notes.push(text);
  },
};

/** The burrows by name. */
function censusOf(changes, roster) {
  const census = {};
  for (const change of changes) {
    if (change.kind === "remove") delete census[change.burrow];
    else EFFECTS[change.kind]((census[change.burrow] ??= blank()), change);
  }
  return census;
}
«% endblock %»

module.exports = { censusOf };
