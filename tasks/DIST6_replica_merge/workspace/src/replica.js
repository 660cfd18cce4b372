"use strict";

const { checkEdit } = require("./change");
const { censusOf } = require("./view");

class Replica {
  #log = [];
  #vector = {};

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
  }

«% block receive %»
  receive(change) {
    checkEdit(change);
    this.roster.get(change.device);
    this.#apply(change);
  }

  /** Another tablet has said what it has. */
  noteVector(device, vector) {}

  stable() {
    return {};
  }
«% endblock %»
}

module.exports = { Replica };
