«% block nonces %»
const CAPACITY = 64;

class Nonces {
  #seen = new Set();

  /** Notes a nonce, and says whether it was new. */
  use(nonce) {
    if (this.#seen.has(nonce)) return false;
    this.#seen.add(nonce);
    if (this.#seen.size > CAPACITY) this.#seen.delete(this.#seen.values().next().value);
    return true;
  }
}
«% endblock %»

module.exports = { Nonces };
