«% extends "workspace/src/view.js" %»
«% block view %»
const { STAGES } = require("./change");

const follows = (b, a) => (b.seen[a.device] ?? 0) >= a.n;
const heads = (changes) => changes.filter((a) => !changes.some((b) => follows(b, a)));
const byTime = (a, b) => a.at - b.at || (a.device > b.device) - (a.device < b.device) || a.n - b.n;

function groups(items, keyOf) {
  const found = new Map();
  for (const item of items) found.set(keyOf(item), [...(found.get(keyOf(item)) ?? []), item]);
  return [...found];
}

function valueOf(rivals, roster) {
«% if scalar == "senior" %»
  rivals.sort((a, b) => roster.get(a.device).permit - roster.get(b.device).permit);
«% endif %»
  return rivals.at(«0 if scalar == "earliest" else -1»).value;
}

const isTagged = (rivals) => «{"add_wins": 'rivals.some((c) => c.kind === "tag")', "remove_wins": 'rivals.every((c) => c.kind === "tag")', "latest": 'rivals.at(-1).kind === "tag"'}[tags]»;

function chicksOf(counts, roster) {
  const subtotals = groups(counts, (c) => c.device).map(([device, own]) => ({
    pool: «{"sum": "device", "highest": "null", "sum_per_team": "roster.get(device).team"}[tally]»,
    total: own.reduce((sum, c) => sum + c.by, 0),
  }));
  const highest = groups(subtotals, (s) => s.pool).map(([, pool]) => Math.max(...pool.map((s) => s.total)));
  return Math.max(0, highest.reduce((a, b) => a + b, 0));
}

function stageOf(rivals) {
  const stages = STAGES.filter((stage) => rivals.some((c) => c.stage === stage));
  return «{"furthest": 'stages.findLast((stage) => stage !== "failed") ?? stages[0]', "failure_sticks": "stages.at(-1)", "least_far": "stages[0]"}[stage]» ?? null;
}

function notesOf(unlisted, roster) {
  const texts = [];
«% if notes == "by_device" %»
  unlisted.sort((a, b) => roster.devices.indexOf(a.device) - roster.devices.indexOf(b.device));
«% elif notes == "newest_first" %»
  unlisted.reverse();
«% endif %»
  while (unlisted.length) {
    const at = unlisted.findIndex((b) => !unlisted.some((a) => follows(b, a)));
    texts.push(unlisted.splice(at, 1)[0].text);
  }
  return texts;
}

function isRemoved(changes) {
  const last = heads(changes);
  const removals = last.filter((c) => c.kind === "remove");
  return «{"edit_wins": "removals.length === last.length", "removal_wins": "removals.length > 0", "creator_decides": "removals.length === last.length || removals.some((c) => c.device === changes[0].device)"}[removal]»;
}

/** The burrows by name. */
function censusOf(log, roster) {
  const census = {};
  for (const [name, changes] of groups([...log].sort(byTime), (c) => c.burrow)) {
    if (isRemoved(changes)) continue;
    const of = (...kinds) => changes.filter((c) => kinds.includes(c.kind));
    const fields = groups(of("set"), (c) => c.field).map(([field, sets]) => [field, valueOf(heads(sets), roster)]);
    const tags = groups(of("tag", "untag"), (c) => c.tag).filter(([, all]) => isTagged(heads(all)));
    census[name] = {
      fields: Object.fromEntries(fields),
      tags: tags.map(([tag]) => tag).sort(),
      chicks: chicksOf(of("count"), roster),
      stage: stageOf(heads(of("stage"))),
      notes: notesOf(of("note"), roster),
    };
  }
  return census;
}
«% endblock %»
