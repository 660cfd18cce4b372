«% extends "workspace/src/replica.js" %»
«% block receive %»
  #held = [];
  #known = {};

  receive(change) {
    checkEdit(change);
    this.roster.get(change.device);
    this.#held.push(change);
    const has = (device) => this.#vector[device] ?? 0;
    const isReady = ({ seen }) => Object.entries(seen).every(([device, n]) => has(device) >= n);
    for (let at; (at = this.#held.findIndex(isReady)) >= 0; ) {
      const [next] = this.#held.splice(at, 1);
      if (next.n <= has(next.device)) continue;
      this.#apply(next);
      this.noteVector(next.device, { ...next.seen, [next.device]: next.n });
    }
  }

  /** Another tablet has said what it has. */
  noteVector(device, vector) {
    const known = (this.#known[device] ??= {});
    for (const [author, n] of Object.entries(vector)) known[author] = Math.max(n, known[author] ?? 0);
  }

  stable() {
    const known = { ...this.#known, [this.device]: this.#vector };
    const holders = this.roster.entries«{"all_devices": "", "base_has": ".filter((e) => e.base || e.device === this.device)", "active_devices": ".filter((e) => !e.retired)"}[forget]»;
    const least = (author) => Math.min(...holders.map(({ device }) => known[device]?.[author] ?? 0));
    return Object.fromEntries(this.roster.devices.map((author) => [author, least(author)]));
  }
«% endblock %»
