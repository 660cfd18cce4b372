const { request } = require("./request");
const { wants } = require("./subscribers");

class Dispatcher {
  #subscribers;
  #transport;
  #queues;

  /** The registry saves these subscriber objects after each flush. */
  constructor(subscribers, transport) {
    this.#subscribers = subscribers;
    this.#transport = transport;
    this.#queues = new Map(subscribers.map((subscriber) => [subscriber.id, []]));
  }

  /** The ids of the notices that wait for a subscriber. */
  pending(id) {
    return this.#queues.get(id).map((event) => event.id);
  }

  async flush(now) {
    for (const subscriber of this.#subscribers) {
      if (subscriber.active) await this.#deliver(subscriber, now);
    }
  }

«% block delivery %»
  publish(event) {
    for (const subscriber of this.#subscribers) {
      if (wants(subscriber, event)) this.#queues.get(subscriber.id).push(event);
    }
  }

  async #deliver(subscriber, now) {
    for (const event of this.#queues.get(subscriber.id).splice(0)) {
      const { headers, body } = request(subscriber, event, now);
      await this.#transport.post(subscriber.url, headers, body);
    }
  }
«% endblock %»
}

module.exports = { Dispatcher };
