«% extends "workspace/src/counter.js" %»
«% block windows %»
  #passages = new Map(); // By the window's start.
  #reached = new Map();
  #open = -Infinity; // The start of the earliest window that is not done.

  #floor(time) {
    const { windowSeconds: size, opensAt } = this.#lift;
    const origin = «"opensAt" if edge == "aligned_to_opening" else 0»;
    return origin + Math.floor((time - origin) / size) * size;
  }

  #count(event) {
    if (event.type === "passage") this.#add(event);
    this.#reached.set(event.gate, Math.max(event.time, this.#reached.get(event.gate) ?? 0));
    const times = this.#lift.gates.map((gate) => this.#reached.get(gate) ?? -Infinity);
    const watermark = «{"fastest_gate": "Math.max(...times)", "slowest_gate": "Math.min(...times)", "own_gate": "times[0]"}[watermark]» - «lag»;
    const size = this.#lift.windowSeconds;
    const from = Math.max(this.#open, Math.min(...this.#passages.keys()));
    this.#open = this.#floor(watermark);
    for (let start = from; start < this.#open; start += size) {
«% if empty == "all_zero" %»
      this.#send(start, "final");
«% else %»
      if (this.#passages.has(start)«" || this.#passages.has(start - size)" if empty == "first_zero" else ""») this.#send(start, "final");
«% endif %»
    }
  }

  #add(event) {
    let start = this.#floor(event.time«" - 1" if edge == "closes" else ""»);
«% if late == "dropped" %»
    if (start < this.#open) return;
«% elif late == "carried" %»
    start = Math.max(start, this.#open);
«% endif %»
    if (!this.#passages.has(start)) this.#passages.set(start, []);
    this.#passages.get(start).push(event);
«% if late == "revised" %»
    if (start < this.#open) this.#send(start, "revised");
«% endif %»
  }

  #send(start, status) {
    const events = this.#passages.get(start) ?? [];
    const count = «{"passages": "events.length", "passes": "new Set(events.map((e) => e.pass)).size", "without_staff": "events.filter((e) => !e.staff).length"}[headline]»;
    this.#emit({ lift: this.#lift.id, start, count, status });
  }

  close() {
«% if shutdown != "withheld" %»
    for (const start of [...this.#passages.keys()].sort((a, b) => a - b)) {
      if (start >= this.#open) this.#send(start, "«shutdown[3:]»");
    }
«% endif %»
  }
«% endblock %»
