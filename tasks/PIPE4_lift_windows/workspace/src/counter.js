const { Repeats } = require("./repeats");

class Counter {
  #lift;
  #emit;
  #repeats = new Repeats();

  constructor(lift, emit) {
    this.#lift = lift;
    this.#emit = emit;
  }

  push(event) {
    if (!this.#lift.gates.includes(event.gate)) {
      throw new RangeError(`${event.gate} is not a gate of ${this.#lift.id}`);
    }
    if (this.#repeats.isNew(event)) this.#count(event);
  }

«% block windows %»
  #window = null;

  #count(event) {
    if (event.type !== "passage") return;
    const start = event.time - (event.time % this.#lift.windowSeconds);
    if (this.#window?.start !== start) {
      this.close();
      this.#window = { start, count: 0 };
    }
    this.#window.count += 1;
  }

  close() {
    if (this.#window) this.#emit({ lift: this.#lift.id, ...this.#window, status: "live" });
    this.#window = null;
  }
«% endblock %»
}

module.exports = { Counter };
