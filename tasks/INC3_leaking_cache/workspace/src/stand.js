"use strict";

const { PageCache } = require("./page-cache");
const { pagesFor } = require("./programme");

const BUDGET_BYTES = «megabytes» * 1024 * 1024;
const PAGES_AHEAD = 2;

class Stand {
  #cache;
  #panel;
  #pages = [];
  #at = 0;
  #lease = null;

  constructor({ renderer, markings, panel }) {
    this.#cache = new PageCache({ renderer, markings, budgetBytes: BUDGET_BYTES });
    this.#panel = panel;
  }

  load(programme, part) {
    this.#cache.clear();
    this.#pages = pagesFor(programme, part);
    this.#turnTo(0);
  }

  forward() {
    this.#turnTo(this.#at + 1);
  }

  back() {
    this.#turnTo(this.#at - 1);
  }

  /** In rehearsal: "from the top of the Brahms". */
  jumpTo(score, page = 1) {
    this.#turnTo(this.#pages.findIndex((ref) => ref.score === score && ref.page === page));
  }

  #turnTo(at) {
    if (!this.#pages[at]) return;
    // The old page stays open until the new one shows, or the panel would flash white.
    const lease = this.#cache.open(this.#pages[at]);
    this.#panel.show(lease.bitmap);
    this.#lease?.close();
    this.#lease = lease;
    this.#at = at;
    for (const ref of this.#pages.slice(at + 1, at + 1 + PAGES_AHEAD)) this.#cache.prefetch(ref);
  }
}

module.exports = { Stand };
