/** The charges against one grant. The funder audits these, so there is no way to remove one. */
class Ledger {
  #grant;
  #entries = [];

  constructor(grant) {
    this.#grant = grant;
  }

  charge(step, cents) {
    if (!Number.isInteger(cents) || cents < 0) {
      throw new RangeError(`cannot charge ${cents} cents for ${step}`);
    }
    this.#entries.push({ step, cents });
  }

  get entries() {
    return this.#entries.map((entry) => ({ ...entry }));
  }

  get spent() {
    return this.#entries.reduce((sum, entry) => sum + entry.cents, 0);
  }

  get left() {
    return this.#grant - this.spent;
  }
}

module.exports = { Ledger };
