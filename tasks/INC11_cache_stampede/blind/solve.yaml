format_version: 1
label: model-labelled
seed: 1
rules:
  stale: forecasts_only
  lifetime: from_answer
  queue: most_waiters
  failure: all_reject
  invalidated: reload
  absent: brief
  deserted: drop_queued
executable: []
patch:
  src/cache.js: |
    "use strict";

    const { WaitedTooLong } = require("./errors");

    class Cache {
      #loads = new Map();
      #running = 0;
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
        for (const key of this.#entries.keys()) this.#entry(key);
        return this.#entries.size;
      }

      #entry(key) {
        const entry = this.#entries.get(key);
        if (entry?.value === null && this.clock.now() >= entry.expires) this.#entries.delete(key);
        return this.#entries.get(key);
      }

      get(key) {
        const entry = this.#entry(key);
        if (entry && this.clock.now() < entry.expires) return Promise.resolve(entry.value);
        if (!this.#loads.has(key)) this.#loads.set(key, { key, waiters: new Set() });
        const job = this.#loads.get(key);
        const result = entry && key.startsWith("forecast:") ? Promise.resolve(entry.value) : this.#wait(job);
        this.#pump();
        return result;
      }

      #wait(job) {
        return new Promise((resolve, reject) => {
          const waiter = { resolve, reject };
          waiter.timer = this.clock.setTimeout(() => {
            job.waiters.delete(waiter);
            if (!job.waiters.size && !job.started) this.#loads.delete(job.key);
            reject(new WaitedTooLong(job.key));
          }, this.waitMs);
          job.waiters.add(waiter);
        });
      }

      #pump() {
        while (this.#running < this.maxLoads) {
          const queued = [...this.#loads.values()].filter((job) => !job.started);
          if (!queued.length) return;
          const job = queued.reduce((a, b) => (b.waiters.size > a.waiters.size ? b : a));
          job.started = true;
          this.#running += 1;
          this.#call(job);
        }
      }

      #call(job) {
        job.outdated = false;
        new Promise((resolve) => resolve(this.load(job.key, new AbortController().signal))).then(
          (value) => {
            if (job.outdated) return this.#call(job);
            this.#entries.set(job.key, { value, expires: this.clock.now() + (value === null ? 15000 : this.ttlMs) });
            this.#end(job, "resolve", value);
          },
          (error) => this.#end(job, "reject", error),
        );
      }

      #end(job, how, outcome) {
        this.#loads.delete(job.key);
        this.#running -= 1;
        for (const waiter of job.waiters) {
          this.clock.clearTimeout(waiter.timer);
          waiter[how](outcome);
        }
        this.#pump();
      }

      invalidate(key) {
        this.#entries.delete(key);
        if (this.#loads.has(key)) this.#loads.get(key).outdated = true;
      }
    }

    module.exports = { Cache };
