format_version: 1
label: model-labelled
seed: 0
rules:
  victim: least_used
  weight: bitmap
  trim_to: half
  open_pages: once
  oversize: refused
  marking: spread
executable: []
patch:
  src/page-cache.js: |
    "use strict";

    const keyOf = ({ score, part, page }) => JSON.stringify([score, part, page]);

    class PageCache {
      #renderer;
      #entries = new Map();
      #tick = 0;

      constructor({ renderer, markings, budgetBytes }) {
        this.#renderer = renderer;
        this.budgetBytes = budgetBytes;
        markings.on("changed", ({ score, part, page }) => {
          for (const entry of [...this.#entries.values()]) {
            const { ref } = entry;
            if (ref.score === score && (part == null || ref.part === part) && ref.page >> 1 === page >> 1) this.#drop(entry);
          }
        });
      }

      prefetch(ref) {
        this.#trim(this.#use(ref));
      }

      open(ref) {
        const entry = this.#use(ref);
        entry.leases += 1;
        this.#trim(entry);
        let closed = false;
        return {
          bitmap: entry.bitmap,
          close: () => {
            if (closed) return;
            closed = true;
            if (--entry.leases === 0 && entry.dropped) entry.bitmap.release();
            this.#trim(entry);
          },
        };
      }

      clear() {
        for (const entry of [...this.#entries.values()]) this.#drop(entry);
      }

      #drop(entry) {
        this.#entries.delete(keyOf(entry.ref));
        entry.dropped = true;
        if (!entry.leases) entry.bitmap.release();
      }

      #trim(spared) {
        const all = [...this.#entries.values()];
        let load = all.reduce((sum, e) => sum + e.bitmap.bytes, 0);
        if (load <= this.budgetBytes) return;
        for (const e of all.filter((e) => e !== spared && !e.leases).sort((a, b) => a.uses - b.uses || a.last - b.last)) {
          if (load <= this.budgetBytes / 2) break;
          load -= e.bitmap.bytes;
          this.#drop(e);
        }
      }

      #use(ref) {
        let entry = this.#entries.get(keyOf(ref));
        if (!entry) {
          const bitmap = this.#renderer.render(ref);
          if (bitmap.bytes > this.budgetBytes) {
            bitmap.release();
            throw new RangeError("the page is larger than the budget");
          }
          entry = { ref: { ...ref }, bitmap, leases: 0, uses: 0 };
          this.#entries.set(keyOf(ref), entry);
        }
        entry.uses += 1;
        entry.last = ++this.#tick;
        return entry;
      }
    }

    module.exports = { PageCache };
