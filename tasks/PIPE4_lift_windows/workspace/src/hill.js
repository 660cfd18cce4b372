const { Counter } = require("./counter");

/** All the lifts, behind one stream of events. */
class Hill {
  #byGate = new Map();
  strays = 0;

  constructor(lifts, emit) {
    for (const lift of lifts) {
      const counter = new Counter(lift, emit);
      for (const gate of lift.gates) {
        if (this.#byGate.has(gate)) throw new Error(`${gate} belongs to two lifts`);
        this.#byGate.set(gate, counter);
      }
    }
  }

  push(event) {
    const counter = this.#byGate.get(event.gate);
    if (counter) counter.push(event);
    else this.strays += 1; // The next valley's turnstiles share our frequency.
  }

  close() {
    for (const counter of new Set(this.#byGate.values())) counter.close();
  }
}

module.exports = { Hill };
