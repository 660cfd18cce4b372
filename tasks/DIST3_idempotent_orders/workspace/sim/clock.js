"use strict";

/** Virtual time. Sleepers wake in order of time, and then in the order in which they lay down. */
class Clock {
  #now = 0;
  #sleepers = [];

  now() {
    return this.#now;
  }

  sleep(ms) {
    return new Promise((wake) => {
      this.#sleepers.push({ at: this.#now + ms, wake });
      this.#sleepers.sort((a, b) => a.at - b.at);
    });
  }

  /** Runs until nobody is asleep. */
  async run() {
    for (let turns = 0; turns < 20_000; turns++) {
      await new Promise(setImmediate);
      const next = this.#sleepers.shift();
      if (!next) return;
      this.#now = next.at;
      next.wake();
    }
    throw new Error("the simulation never comes to rest");
  }
}

module.exports = { Clock };
