"use strict";

class VirtualClock {
  #now = 0;
  #timers = [];

  now() {
    return this.#now;
  }

  setTimeout(callback, ms) {
    const timer = { at: this.#now + ms, callback };
    const later = this.#timers.findIndex((other) => other.at > timer.at);
    this.#timers.splice(later < 0 ? this.#timers.length : later, 0, timer);
    return timer;
  }

  clearTimeout(timer) {
    this.#timers = this.#timers.filter((other) => other !== timer);
  }

  /** Fires the timers in order, letting promises settle after each, until none is left. */
  async run() {
    for (let fired = 0; fired < 50_000; fired++) {
      await new Promise(setImmediate);
      const timer = this.#timers.shift();
      if (!timer) return;
      this.#now = timer.at;
      timer.callback();
    }
    throw new Error("the timers never end");
  }
}

module.exports = { VirtualClock };
