const { validate } = require("./validate.js");

const CARRIED_OVER = ["date", "species"];

/** A morning's ringing: entries wait here until the tablet finds a signal. */
class Session {
  constructor(today) {
    this.today = today;
    this.outbox = [];
  }

  /** What the next form starts with. Birds come in flocks. */
  blank() {
    const last = this.outbox.at(-1) ?? { date: this.today };
    return Object.fromEntries(CARRIED_OVER.map((name) => [name, last[name] ?? ""]));
  }

  /** Keeps the entry as it was typed, if it is valid, and gives the notes to show. */
  save(entry) {
    const { record, errors, warnings } = validate(entry, this.today);
    if (record) this.outbox.push(entry);
    const notes = Object.entries({ ...warnings, ...errors });
    return { saved: record !== null, notes: notes.map(([name, code]) => `${name}: ${code}`) };
  }

  upload() {
    return JSON.stringify(this.outbox.splice(0));
  }
}

module.exports = { Session };
