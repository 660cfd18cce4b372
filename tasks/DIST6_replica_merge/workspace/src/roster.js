"use strict";

class Roster {
  constructor(entries) {
    this.entries = entries.map((entry) => ({ base: false, retired: false, ...entry }));
    this.devices = this.entries.map((entry) => entry.device);
    if (new Set(this.devices).size < this.devices.length) {
      throw new RangeError("a device is on the roster twice");
    }
    if (!this.entries.some((entry) => entry.base)) {
      throw new RangeError("the roster needs a base");
    }
  }

  get(device) {
    const entry = this.entries.find((candidate) => candidate.device === device);
    if (!entry) throw new RangeError(`${device} is not on the roster`);
    return entry;
  }
}

module.exports = { Roster };
