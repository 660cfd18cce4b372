format_version: 1
label: model-labelled
seed: 1
rules:
  late: none
  held: dependents
  reverted: both
  zero: shifted
  ripple: always
  group: same_level
  failure: independent
executable: []
patch:
  src/depart.js: |
    const { RegistryError } = require("./registry");

    async function depart(plan, registry) {
      const published = [], failed = [], missing = new Set();
      for (const release of plan.releases) {
        const blocked = Object.keys(release.dependencies).some((name) => missing.has(name));
        missing.add(release.name);
        if (blocked) continue;
        try {
          await registry.publish(release);
          published.push(release.name);
          missing.delete(release.name);
        } catch (error) {
          if (!(error instanceof RegistryError)) throw error;
          failed.push(release.name);
        }
      }
      return { published, failed };
    }

    module.exports = { depart };
  src/plan.js: |
    const { Graph } = require("./graph");
    const { increment } = require("./version");

    const LEVELS = { breaking: 3, feature: 2, fix: 1, security: 1, revert: 1, chore: 0 };

    /** `repo` is what `loadRepo` gives. */
    function planTrain({ packages, changes }, cutoff) {
      const graph = new Graph(packages);
      const held = new Set(packages.filter((p) => p.held).flatMap((p) => [p.name, ...graph.reach(p.name, (n) => graph.dependentsOf(n))]));
      const boards = (c) => c.mergedAt <= cutoff && !held.has(c.package);
      const own = (p) => changes.filter((c) => boards(c) && c.package === p.name && c.kind !== "chore");
      const free = packages.filter((p) => !held.has(p.name));
      const level = new Map(free.map((p) => [p.name, Math.max(0, ...own(p).map((c) => LEVELS[c.kind]))]));
      for (let changed = true; changed; ) {
        changed = false;
        for (const p of free) {
          const least = Math.max(
            graph.dependenciesOf(p.name).some((n) => level.get(n)) ? 1 : 0,
            ...free.filter((o) => p.group && o.group === p.group).map((o) => level.get(o.name)),
          );
          if (least > level.get(p.name)) {
            level.set(p.name, least);
            changed = true;
          }
        }
      }
      const left = free.filter((p) => level.get(p.name)).sort((a, b) => (a.name < b.name ? -1 : 1));
      const versions = new Map(), releases = [];
      while (left.length) {
        const [p] = left.splice(left.findIndex((o) => graph.dependenciesOf(o.name).every((n) => !level.get(n) || versions.has(n))), 1);
        const version = increment(p.version, ["patch", "patch", "minor", "major"][level.get(p.name) - p.version.startsWith("0.")]);
        versions.set(p.name, version);
        const dependencies = Object.fromEntries(Object.entries(p.dependencies).map(([n, r]) => [n, versions.has(n) ? `^${versions.get(n)}` : r]));
        releases.push({ name: p.name, version, dependencies, notes: own(p).map((c) => c.summary) });
      }
      return { releases, waiting: changes.filter((c) => !boards(c)).map((c) => c.id) };
    }

    module.exports = { planTrain };
  src/version.js: |
    const FORM = /^(\d+)\.(\d+)\.(\d+)$/;

    function isVersion(text) {
      return FORM.test(text);
    }

    function parts(version) {
      if (!isVersion(version)) throw new RangeError(`${version} is not a version`);
      return version.split(".").map(Number);
    }

    /** Negative, zero or positive, as for sorting. */
    function compare(a, b) {
      const [left, right] = [parts(a), parts(b)];
      const at = left.findIndex((part, index) => part !== right[index]);
      if (at === -1) return 0;
      return left[at] < right[at] ? -1 : 1;
    }

    /** Raises the "major", "minor" or "patch" number. */
    function increment(version, which) {
      const [major, minor, patch] = parts(version).map(Number);
      const next = {
        major: [major + 1, 0, 0],
        minor: [major, minor + 1, 0],
        patch: [major, minor, patch + 1],
      };
      return next[which].join(".");
    }

    /** A range is an exact version, or one after `^` or `~`, with their usual meanings. */
    function satisfies(version, range) {
      const least = range.replace(/^[~^]/, "");
      if (least === range) return compare(version, least) === 0;
      const narrow = range.startsWith("~") || least.startsWith("0.");
      const limit = increment(least, narrow ? "minor" : "major");
      return compare(version, least) >= 0 && compare(version, limit) < 0;
    }

    module.exports = { compare, increment, isVersion, satisfies };
