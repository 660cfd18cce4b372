«% extends "workspace/src/nonces.js" %»
«% block nonces %»
class Nonces {
  #until = new Map();

  /** Notes a nonce up to the time `until`, and says whether it was new. */
  use(nonce, now, until) {
    for (const [old, end] of this.#until) if (end < now) this.#until.delete(old);
    if (this.#until.has(nonce)) return false;
    this.#until.set(nonce, until);
    return true;
  }
}
«% endblock %»
