"use strict";

const keyOf = ({ score, part, page }) => JSON.stringify([score, part, page]);

«% block cache %»
const MAX_PAGES = 20;

class PageCache {
  #renderer;
  #markings;
  #entries = new Map();

  constructor({ renderer, markings, budgetBytes }) {
    this.#renderer = renderer;
    this.#markings = markings;
    this.budgetBytes = budgetBytes;
  }

  /** Has the page ready for a later `open`. */
  prefetch(ref) {
    this.#entryFor(ref);
  }

  /** A lease: its bitmap may be shown until it is closed. */
  open(ref) {
    const entry = this.#entryFor(ref);
    entry.leases += 1;
    return {
      bitmap: entry.bitmap,
      close: () => {
        entry.leases -= 1;
      },
    };
  }

  clear() {
    this.#entries.clear();
  }

  #entryFor(ref) {
    const key = keyOf(ref);
    if (this.#entries.has(key)) return this.#entries.get(key);
    const entry = { ref, bitmap: this.#renderer.render(ref), leases: 0 };
    this.#entries.set(key, entry);
    this.#markings.on("changed", (change) => {
      if (keyOf(change) === keyOf(entry.ref)) this.#entries.delete(key);
    });
    if (this.#entries.size > MAX_PAGES) this.#entries.delete(this.#entries.keys().next().value);
    return entry;
  }
}
«% endblock %»

module.exports = { PageCache };
