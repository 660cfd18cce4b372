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
      #entries = new Map(); // In order of last use.

      constructor({ renderer, markings, budgetBytes }) {
        this.#renderer = renderer;
        this.budgetBytes = budgetBytes;
        markings.on("changed", ({ score, part, page }) => {
          for (const entry of [...this.#entries.values()]) {
            const { ref } = entry;
            if (ref.score === score && (part == null || ref.part === part) && ref.page >> 1 === page >> 1) {
              this.#drop(entry);
            }
          }
        });
      }

      /** Has the page ready for a later `open`. */
      prefetch(ref) {
        this.#trim(this.#use(ref));
      }

      /** A lease: its bitmap may be shown until it is closed. */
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
            entry.leases -= 1;
            if (!entry.leases && this.#entries.get(entry.key) !== entry) entry.bitmap.release();
            this.#trim(entry);
          },
        };
      }

      clear() {
        for (const entry of [...this.#entries.values()]) this.#drop(entry);
      }

      #drop(entry) {
        this.#entries.delete(entry.key);
        if (!entry.leases) entry.bitmap.release();
      }

      #use(ref) {
        const key = keyOf(ref);
        let entry = this.#entries.get(key);
        if (!entry) {
          const bitmap = this.#renderer.render(ref);
          if (bitmap.bytes > this.budgetBytes) {
            bitmap.release();
            throw new RangeError(`${key} is larger than the budget`);
          }
          entry = { key, ref: { ...ref }, bitmap, leases: 0, uses: 0 };
        }
        entry.uses += 1;
        this.#entries.delete(key);
        this.#entries.set(key, entry);
        return entry;
      }

      #trim(spared) {
        const all = [...this.#entries.values()];
        let load = all.reduce((sum, entry) => sum + entry.bitmap.bytes, 0);
        if (load <= this.budgetBytes) return;
        for (const entry of all.sort((a, b) => a.uses - b.uses)) {
          if (load <= this.budgetBytes / 2) break;
          if (entry.leases || entry === spared) continue;
          load -= entry.bitmap.bytes;
          this.#drop(entry);
        }
      }
    }

    module.exports = { PageCache };
