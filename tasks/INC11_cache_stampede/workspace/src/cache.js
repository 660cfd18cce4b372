"use strict";

«% block imports %»
«% endblock %»
class Cache {
  #entries = new Map();

  /** `load(key, signal)` asks the model, and returns a promise. */
  constructor({ load, clock, ttlMs, maxLoads, waitMs }) {
    this.load = load;
    this.clock = clock;
    this.ttlMs = ttlMs;
    this.maxLoads = maxLoads;
    this.waitMs = waitMs;
  }

  get size() {
    return this.#entries.size;
  }

«% block cache %»
  async get(key) {
    const entry = this.#entries.get(key);
    if (entry && this.clock.now() < entry.expires) return entry.value;
    const expires = this.clock.now() + this.ttlMs;
    const value = await this.load(key, new AbortController().signal);
    this.#entries.set(key, { value, expires });
    return value;
  }

  invalidate(key) {
    this.#entries.delete(key);
  }
«% endblock %»
}

module.exports = { Cache };
