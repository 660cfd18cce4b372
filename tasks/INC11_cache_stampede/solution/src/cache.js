«% extends "workspace/src/cache.js" %»
«% block imports %»
const { WaitedTooLong } = require("./errors");

«% endblock %»
«% block cache %»
  #loads = new Map(); // In the order in which they were queued.
  #running = 0;
«% if failure == "remembered" %»
  #failures = new Map();
«% endif %»

  async get(key) {
    let entry = this.#entries.get(key);
    if (entry && this.clock.now() < entry.expires) return entry.value;
«% if absent == "brief" %»
    if (entry?.value === null) entry = undefined;
«% endif %»
    const takesStale = entry«{"everybody": "", "all_but_first": " && this.#loads.has(key)", "forecasts_only": ' && key.startsWith("forecast:")'}[stale]»;
«% if failure == "remembered" %»
    const failure = this.#failures.get(key);
    if (failure && this.clock.now() < failure.until) {
      if (takesStale) return entry.value;
      throw failure.error;
    }
«% endif %»
    if (!this.#loads.has(key)) this.#loads.set(key, { key, waiters: new Set() });
    const answer = takesStale ? entry.value : this.#wait(this.#loads.get(key));
    this.#startQueued();
    return answer;
  }

  invalidate(key) {
    this.#entries.delete(key);
    const load = this.#loads.get(key);
    if (load?.controller) load.isOutdated = true;
  }

  #wait(load) {
    return new Promise((resolve, reject) => {
      const waiter = { resolve, reject };
      waiter.timer = this.clock.setTimeout(() => {
        load.waiters.delete(waiter);
        reject(new WaitedTooLong(load.key));
«% if deserted != "carry_on" %»
        if (load.waiters.size«" || load.controller" if deserted == "drop_queued" else ""») return;
        this.#loads.delete(load.key);
«% if deserted == "abort" %»
        load.controller?.abort();
«% endif %»
«% endif %»
      }, this.waitMs);
      load.waiters.add(waiter);
    });
  }

  #startQueued() {
    const queued = [...this.#loads.values()].filter((load) => !load.controller);
«% if queue == "most_waiters" %»
    queued.sort((a, b) => b.waiters.size - a.waiters.size);
«% elif queue == "warnings_first" %»
    queued.sort((a, b) => b.key.startsWith("warning:") - a.key.startsWith("warning:"));
«% endif %»
    for (const load of queued.slice(0, this.maxLoads - this.#running)) this.#run(load);
  }

  async #run(load) {
    this.#running += 1;
    load.controller = new AbortController();
    const outcome = await this.#ask(load);
    this.#running -= 1;
    if (!load.controller.signal.aborted) this.#finish(load, outcome);
    this.#startQueued();
  }

  async #ask(load) {
    const { signal } = load.controller;
    for (let failures = 0; ; ) {
      const started = this.clock.now();
      load.isOutdated = false;
      try {
        const value = await this.load(load.key, signal);
        «"if (!load.isOutdated || signal.aborted) " if invalidated == "reload" else ""»return { value, started };
      } catch (error) {
        if (++failures === «2 if failure == "one_retry" else 1» || signal.aborted) return { error };
      }
    }
  }

  #finish(load, outcome) {
    this.#loads.delete(load.key);
    const failed = "error" in outcome;
    if (!failed) this.#store(load, outcome);
«% if failure == "remembered" %»
    else this.#failures.set(load.key, { error: outcome.error, until: this.clock.now() + «quiet_ms» });
«% endif %»
    for (const waiter of load.waiters) {
      this.clock.clearTimeout(waiter.timer);
      if (failed) waiter.reject(outcome.error);
      else waiter.resolve(outcome.value);
    }
  }

  #store({ key, isOutdated }, { value, started }) {
    const now = this.clock.now();
    let expires = «{"from_answer": "now + this.ttlMs", "from_start": "started + this.ttlMs", "to_boundary": "(Math.floor(now / this.ttlMs) + 1) * this.ttlMs"}[lifetime]»;
«% if absent == "never" %»
    if (value === null) return void this.#entries.delete(key);
«% elif absent == "brief" %»
    if (value === null) expires = now + «brief_ms»;
«% endif %»
    if (isOutdated) «"expires = now" if invalidated == "expired" else "return"»;
    this.#entries.set(key, { value, expires });
  }
«% endblock %»
