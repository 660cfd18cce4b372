/** The presenter's desk: plays cues, and keeps account of what became of them. */
class Desk {
  constructor(clock, send) {
    this.clock = clock;
    this.send = send;
    this.issued = 0;
    this.open = new Map();
    this.timers = [];
    this.tally = {};
    this.alarms = new Set();
  }

  play(cues) {
    for (const { at, command } of cues) {
      this.timers.push(this.clock.after(at, () => this.issue(command)));
    }
  }

  issue(command) {
    const id = `c${++this.issued}`;
    this.open.set(id, command);
    this.send({ id, ...command });
    return id;
  }

  /** The red button. */
  abort() {
    for (const timer of this.timers.splice(0)) this.clock.cancel(timer);
    return this.issue({ type: "halt" });
  }

  receive(message) {
    if (message.type === "alarm") {
      if (message.active) this.alarms.add(message.name);
      else this.alarms.delete(message.name);
      return;
    }
    if (!this.open.delete(message.id)) {
      throw new Error(`a result for ${message.id}, which is not open`);
    }
    this.tally[message.status] = (this.tally[message.status] ?? 0) + 1;
  }

  clearAlarm(name) {
    this.alarms.delete(name);
  }

  summary() {
    const counts = Object.entries(this.tally).map(([status, count]) => `${count} ${status}`);
    if (this.open.size) counts.push(`${this.open.size} unanswered`);
    return counts.join(", ") || "nothing played";
  }
}

module.exports = { Desk };
