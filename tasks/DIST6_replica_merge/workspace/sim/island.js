"use strict";

const { Replica } = require("../src/replica");
const { Roster } = require("../src/roster");
const { handle, hello } = require("../src/sync");

const overTheAir = (message) => JSON.parse(JSON.stringify(message));

class Island {
  now = 6 * 60;
  #late = [];

  /** `drift` is how many minutes fast each tablet's clock is. */
  constructor(entries, drift = {}) {
    const roster = new Roster(entries);
    const tablet = (device) => new Replica(device, roster, () => this.now + (drift[device] ?? 0));
    this.tablets = Object.fromEntries(roster.devices.map((device) => [device, tablet(device)]));
  }

  edit(device, edit) {
    this.now += 1;
    return this.tablets[device].edit(edit);
  }

  /** `fates` is for each batch in turn: "lost", "twice", "late", or anything else to arrive. */
  meet(first, second, fates = []) {
    const pending = [...fates];
    const pairs = [[first, second], [second, first]].map((pair) => pair.map((name) => this.tablets[name]));
    const hellos = pairs.map(([asker]) => overTheAir(hello(asker)));
    pairs.forEach(([asker, giver], side) => {
      for (const batch of handle(giver, hellos[side])) {
        const fate = pending.shift();
        const deliver = () => handle(asker, overTheAir(batch));
        if (fate === "late") this.#late.push(deliver);
        else if (fate !== "lost") deliver();
        if (fate === "twice") deliver();
      }
    });
  }

  /** The batches that were stuck in a queue arrive, the newest first. */
  flush() {
    while (this.#late.length) this.#late.pop()();
  }

  /** Everybody is back at the hut, and syncs with it twice. */
  supper() {
    const [base, ...others] = Object.keys(this.tablets);
    for (const device of [...others, ...others]) this.meet(base, device);
  }
}

module.exports = { Island };
