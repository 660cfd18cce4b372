format_version: 1
label: model-labelled
seed: 0
rules:
  scalar: senior
  tags: add_wins
  tally: highest
  removal: creator_decides
  stage: furthest
  notes: by_device
  forget: base_has
executable: []
patch:
  src/replica.js: |
    "use strict";

    const { checkEdit } = require("./change");
    const { censusOf } = require("./view");

    class Replica {
      #log = [];
      #vector = {};
      #held = [];
      #known = {};

      constructor(device, roster, clock) {
        this.device = roster.get(device).device;
        this.roster = roster;
        this.clock = clock;
      }

      /** Records a change made on this tablet, and returns it. */
      edit(edit) {
        checkEdit(edit);
        const n = (this.#vector[this.device] ?? 0) + 1;
        const change = { ...edit, device: this.device, n, at: this.clock(), seen: this.vector() };
        this.#apply(change);
        return change;
      }

      vector() {
        return { ...this.#vector };
      }

      /** What a tablet with this vector lacks, in the order in which it was applied here. */
      changesSince(vector) {
        return this.#log.filter((change) => change.n > (vector[change.device] ?? 0));
      }

      census() {
        return censusOf(this.#log, this.roster);
      }

      #apply(change) {
        this.#log.push(change);
        this.#vector[change.device] = change.n;
        this.noteVector(change.device, { ...change.seen, [change.device]: change.n });
      }

      receive(change) {
        checkEdit(change);
        this.roster.get(change.device);
        const has = ([device, n]) => (this.#vector[device] ?? 0) >= n;
        this.#held.push(change);
        for (;;) {
          this.#held = this.#held.filter((c) => !has([c.device, c.n]));
          const ready = this.#held.find((c) => Object.entries(c.seen).every(has));
          if (!ready) return;
          this.#apply(ready);
        }
      }

      /** Another tablet has said what it has. */
      noteVector(device, vector) {
        const known = (this.#known[device] ??= {});
        for (const [name, n] of Object.entries(vector)) known[name] = Math.max(known[name] ?? 0, n);
      }

      stable() {
        const bases = this.roster.entries.filter((e) => e.base && e.device !== this.device);
        const vectors = [this.#vector, ...bases.map((e) => this.#known[e.device] ?? {})];
        return Object.fromEntries(this.roster.devices.map((d) => [d, Math.min(...vectors.map((v) => v[d] ?? 0))]));
      }
    }

    module.exports = { Replica };
  src/view.js: |
    "use strict";

    const { FIELDS, STAGES } = require("./change");

    const follows = (b, a) => (b.seen[a.device] ?? 0) >= a.n;
    const heads = (changes) => changes.filter((a) => !changes.some((b) => follows(b, a)));
    const byTime = (a, b) => a.at - b.at || (a.device > b.device) - (a.device < b.device) || a.n - b.n;

    function isRemoved(changes) {
      const top = heads(changes);
      const removals = top.filter((c) => c.kind === "remove");
      return removals.length === top.length || removals.some((c) => c.device === changes[0].device);
    }

    function burrowOf(changes, roster) {
      const of = (...kinds) => changes.filter((c) => kinds.includes(c.kind));
      const permit = (c) => roster.get(c.device).permit;
      const fields = {};
      for (const field of FIELDS) {
        const top = heads(of("set").filter((c) => c.field === field));
        if (top.length) fields[field] = top.sort((a, b) => permit(a) - permit(b)).at(-1).value;
      }
      const tags = [...new Set(of("tag").map((c) => c.tag))]
        .filter((tag) => heads(of("tag", "untag").filter((c) => c.tag === tag)).some((c) => c.kind === "tag"))
        .sort();
      const subtotals = new Map();
      for (const { device, by } of of("count")) subtotals.set(device, (subtotals.get(device) ?? 0) + by);
      const stages = heads(of("stage")).map((c) => c.stage);
      const stage = STAGES.findLast((s) => s !== "failed" && stages.includes(s)) ?? stages[0] ?? null;
      const left = of("note").sort((a, b) => roster.devices.indexOf(a.device) - roster.devices.indexOf(b.device));
      const notes = [];
      while (left.length) {
        notes.push(left.splice(left.findIndex((b) => !left.some((a) => follows(b, a))), 1)[0].text);
      }
      return { fields, tags, chicks: Math.max(0, ...subtotals.values()), stage, notes };
    }

    /** The burrows by name. */
    function censusOf(changes, roster) {
      return Object.fromEntries(
        [...new Set(changes.map((c) => c.burrow))]
          .sort()
          .map((name) => [name, changes.filter((c) => c.burrow === name).sort(byTime)])
          .filter(([, own]) => !isRemoved(own))
          .map(([name, own]) => [name, burrowOf(own, roster)]),
      );
    }

    module.exports = { censusOf };
