format_version: 1
label: model-labelled
seed: 2
rules:
  accepted: not_202
  backlog: listed_and_latest
  redirect: failure
  gone: disable_and_drop
  rotation: new_only
  restricted: cleared_only
executable: []
patch:
  src/dispatcher.js: |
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

      publish(event) {
        for (const subscriber of this.#subscribers) {
          if (!wants(subscriber, event)) continue;
          this.#keep(subscriber, (old) => old.hearing !== event.hearing || old.type === "listed");
          this.#queues.get(subscriber.id).push(event);
        }
      }

      #keep({ id }, test) {
        this.#queues.set(id, this.#queues.get(id).filter(test));
      }

      async #deliver(subscriber, now) {
        while (subscriber.active && this.#queues.get(subscriber.id).length) {
          const [event] = this.#queues.get(subscriber.id);
          const { headers, body } = request(subscriber, event, now);
          let status;
          try {
            ({ status } = await this.#transport.post(subscriber.url, headers, body));
          } catch {
            return;
          }
          if (status === 410) {
            subscriber.active = false;
            this.#keep(subscriber, () => false);
          }
          if (!(status >= 200 && status <= 299) || status === 202) return;
          this.#keep(subscriber, (waiting) => waiting !== event);
        }
      }
    }

    module.exports = { Dispatcher };
  src/request.js: |
    const { createHmac } = require("node:crypto");

    function sign(secret, now, body) {
      return createHmac("sha256", secret).update(`${now}.${body}`, "utf8").digest("hex");
    }

    function request(subscriber, event, now) {
      const { id, type, hearing, division, startsAt, room, parties } = event;
      const body = JSON.stringify({ id, type, hearing, division, startsAt, room, parties });
      const signature = sign(subscriber.secret, now, body);
      const headers = {
        "Content-Type": "application/json; charset=utf-8",
        "X-Notice": id,
        "X-Sent-At": String(now),
        "X-Signature": signature,
      };
      return { headers, body };
    }

    module.exports = { request };
  src/subscribers.js: |
    const DIVISIONS = ["civil", "criminal", "family", "youth"];

    function register(entries) {
      const ids = new Set();
      return entries.map((entry) => {
        if (ids.has(entry.id)) throw new Error(`${entry.id} is registered twice`);
        ids.add(entry.id);
        if (new URL(entry.url).protocol !== "https:") throw new Error(`${entry.id} must use https`);
        if (!entry.secret) throw new Error(`${entry.id} has no secret`);
        for (const division of entry.divisions) {
          if (division !== "*" && !DIVISIONS.includes(division)) {
            throw new Error(`${entry.id} asks for the unknown division ${division}`);
          }
        }
        return { active: true, accredited: false, ...entry };
      });
    }

    function wants(subscriber, event) {
      const { active, divisions } = subscriber;
      if (event.restricted && !subscriber.accredited) return false;
      return active && (divisions.includes("*") || divisions.includes(event.division));
    }

    module.exports = { register, wants };
