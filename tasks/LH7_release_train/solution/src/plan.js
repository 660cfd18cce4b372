const { Graph } = require("./graph");
const { compare, increment, satisfies } = require("./version");

const [PATCH, MINOR, MAJOR] = [1, 2, 3];
const LEVELS = { breaking: MAJOR, feature: MINOR, fix: PATCH, security: PATCH, revert: PATCH, chore: 0 };
const MAY_BE_LATE = «{"none": [], "security": ["security"], "fixes": ["security", "fix"]}[late]|json»;

function heldNames(packages) {
  const names = packages.filter(({ held }) => held).map(({ name }) => name);
«% if held == "alone" %»
  return names;
«% else %»
  const graph = new Graph(packages);
  return names.flatMap((name) => [name, ...graph.reach(name, (each) => graph.«held»Of(each))]);
«% endif %»
}

function counted(aboard) {
«% if reverted == "both" %»
  return aboard;
«% else %»
  const paired = (a) => aboard.some((b) => a.reverts === b.id || b.reverts === a.id);
  return aboard.flatMap((change) => (paired(change) ? «"[]" if reverted == "cancel" else '{ ...change, kind: "fix", summary: null }'» : change));
«% endif %»
}

function bump(version, level) {
  if (version.startsWith("0.")) level = «{"minor": "Math.min(level, MINOR)", "shifted": "Math.max(level - 1, PATCH)", "graduate": "level"}[zero]»;
  return increment(version, ["patch", "minor", "major"][level - 1]);
}

function newVersions(free, changes) {
  const levels = new Map(free.map((each) => [each, 0]));
  const versions = {};
  const raise = (each, level) => levels.set(each, Math.max(levels.get(each), level));
  for (const change of changes) raise(free.find(({ name }) => name === change.package), LEVELS[change.kind]);
  const state = () => JSON.stringify([versions, [...levels.values()]]);
  for (let before; before !== state(); ) {
    before = state();
    for (const each of free) {
      for (const [needed, range] of Object.entries(each.dependencies)) {
        if (versions[needed]«"" if ripple == "always" else " && !satisfies(versions[needed], range)"») raise(each, «"MAJOR" if ripple == "breaking" else "PATCH"»);
      }
      const mates = free.filter((other) => other === each || (each.group && other.group === each.group));
      const highest = Math.max(...mates.map((mate) => levels.get(mate)));
      if (!highest) continue;
      for (const mate of mates) raise(mate, «"highest" if group == "same_level" else "PATCH"»);
      const own = «"mates" if group == "same_version" else "[each]"».map((mate) => bump(mate.version, levels.get(mate)));
      versions[each.name] = own.sort(compare).at(-1);
    }
  }
  return versions;
}

/** `repo` is what `loadRepo` gives. */
function planTrain({ packages, changes }, cutoff) {
  const held = heldNames(packages);
  const boards = (c) => !held.includes(c.package) && (c.mergedAt <= cutoff || MAY_BE_LATE.includes(c.kind));
  const aboard = counted(changes.filter(boards));
  const versions = newVersions(packages.filter(({ name }) => !held.includes(name)), aboard);

  const left = packages.filter(({ name }) => versions[name]).sort((a, b) => (a.name < b.name ? -1 : 1));
  const releases = [];
  while (left.length) {
    const next = left.findIndex((each) => !left.some(({ name }) => name in each.dependencies));
    const [{ name, dependencies }] = left.splice(next, 1);
    const ranges = Object.entries(dependencies).map(([n, range]) => [n, versions[n] ? `^${versions[n]}` : range]);
    const noted = aboard.filter((c) => c.package === name && c.kind !== "chore" && c.summary);
    releases.push({ name, version: versions[name], dependencies: Object.fromEntries(ranges), notes: noted.map((c) => c.summary) });
  }
  return { releases, waiting: changes.filter((change) => !boards(change)).map(({ id }) => id) };
}

module.exports = { planTrain };
