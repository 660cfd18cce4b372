const { changes } = require("./changes");

function doubleBookings(list) {
  const taken = new Map();
  const clashes = [];
  for (const { hearing, room, startsAt } of list) {
    const slot = `room ${room} at ${startsAt}`;
    if (taken.has(slot)) clashes.push(`${taken.get(slot)} and ${hearing} are both in ${slot}`);
    taken.set(slot, hearing);
  }
  return clashes;
}

class ListOffice {
  #dispatcher;
  #list = [];
  #revision = 0;

  constructor(dispatcher) {
    this.#dispatcher = dispatcher;
  }

  /** Replaces the list, and returns the number of changes. A list with a clash is refused whole. */
  save(list) {
    const clashes = doubleBookings(list);
    if (clashes.length) throw new Error(clashes.join("; "));
    const events = changes(this.#list, list, ++this.#revision);
    this.#list = structuredClone(list);
    for (const event of events) this.#dispatcher.publish(event);
    return events.length;
  }
}

module.exports = { ListOffice };
