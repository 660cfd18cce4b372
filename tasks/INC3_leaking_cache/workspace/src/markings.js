"use strict";

const { EventEmitter } = require("node:events");

/** Emits "changed" with {score, part, page}. The conductor's marks have no part. */
class Markings extends EventEmitter {
  #marks = new Map();

  constructor() {
    super();
    this.setMaxListeners(0);
  }

  put({ id, score, part, page, symbol }) {
    this.erase(id);
    this.#marks.set(id, { score, part, page, symbol });
    this.emit("changed", { score, part, page });
  }

  erase(id) {
    const mark = this.#marks.get(id);
    if (!mark) return;
    this.#marks.delete(id);
    this.emit("changed", { score: mark.score, part: mark.part, page: mark.page });
  }

  symbolsOn({ score, part, page }) {
    return [...this.#marks.values()]
      .filter((mark) => mark.score === score && mark.page === page)
      .filter((mark) => mark.part === undefined || mark.part === part)
      .map((mark) => mark.symbol);
  }
}

module.exports = { Markings };
