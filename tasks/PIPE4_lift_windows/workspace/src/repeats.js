/** Knows which events have been seen. One lives for a day. */
class Repeats {
«% block filter %»
  #highest = new Map();

  isNew({ gate, seq }) {
    if (seq <= (this.#highest.get(gate) ?? -1)) return false;
    this.#highest.set(gate, seq);
    return true;
  }
«% endblock %»
}

module.exports = { Repeats };
