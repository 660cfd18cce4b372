format_version: 1
label: model-labelled
seed: 1
rules:
  edge: aligned_to_opening
  watermark: fastest_gate
  late: revised
  empty: skipped
  headline: without_staff
  shutdown: withheld
executable: []
patch:
  src/counter.js: |
    const { Repeats } = require("./repeats");

    class Counter {
      #lift;
      #emit;
      #repeats = new Repeats();

      constructor(lift, emit) {
        this.#lift = lift;
        this.#emit = emit;
      }

      push(event) {
        if (!this.#lift.gates.includes(event.gate)) {
          throw new RangeError(`${event.gate} is not a gate of ${this.#lift.id}`);
        }
        if (this.#repeats.isNew(event)) this.#count(event);
      }

      #counts = new Map();
      #watermark = -Infinity;

      #count({ type, staff, time }) {
        const { id, opensAt, windowSeconds: size } = this.#lift;
        const send = (start, status) => this.#emit({ lift: id, start, count: this.#counts.get(start), status });
        const before = this.#watermark;
        if (type === "passage" && !staff) {
          const start = opensAt + Math.floor((time - opensAt) / size) * size;
          this.#counts.set(start, (this.#counts.get(start) ?? 0) + 1);
          if (start + size <= before) send(start, "revised");
        }
        this.#watermark = Math.max(before, time - 30);
        [...this.#counts.keys()]
          .filter((start) => start + size > before && start + size <= this.#watermark)
          .sort((a, b) => a - b)
          .forEach((start) => send(start, "final"));
      }

      close() {}
    }

    module.exports = { Counter };
  src/repeats.js: |
    /** Knows which events have been seen. One lives for a day. */
    class Repeats {
      #seen = new Set();

      isNew({ gate, boot, seq }) {
        const key = JSON.stringify([gate, boot, seq]);
        if (this.#seen.has(key)) return false;
        this.#seen.add(key);
        return true;
      }
    }

    module.exports = { Repeats };
