format_version: 1
label: model-labelled
seed: 2
rules:
  scope: farm_and_handset
  changed: reject
  in_flight: accepted
  refusal: final_only
  unknown: freeze
  expiry: end_of_day
executable: []
patch:
  src/front.js: |
    "use strict";

    const { randomUUID } = require("node:crypto");
    const { faultOf } = require("./validate");

    const UNKNOWN = { status: 504, body: { error: "unknown" } };

    function answerTo(outcome) {
      if (outcome.granted) return { status: 201, body: { delivery: outcome.delivery } };
      return { status: 403, body: { error: outcome.reason } };
    }

    class Front {
      constructor({ store, headworks, clock }) {
        this.store = store;
        this.headworks = headworks;
        this.clock = clock;
      }

      async order(request) {
        const fault = faultOf(request.body);
        if (fault) return { status: 400, body: { error: "invalid", field: fault } };
        if (request.key === undefined) return this.#release(randomUUID(), request.farm, request.body);
        const day = Math.floor(this.clock.now() / 86_400_000);
        const key = JSON.stringify([day, request.farm, request.handset, request.key]);
        const { turnout, megalitres, note } = request.body;
        const print = JSON.stringify([turnout, megalitres, note]);
        const pending = { print, answer: { status: 202, body: { pending: true } } };
        while (!(await this.store.putIf(key, 0, pending))) {
          const known = await this.store.get(key);
          if (!known) continue;
          return known.value.print === print ? known.value.answer : { status: 422, body: { error: "key_reused" } };
        }
        const answer = await this.#release(randomUUID(), request.farm, request.body);
        if (answer.body.error === "canal_full") await this.store.remove(key);
        else {
          const later = answer === UNKNOWN ? { status: 409, body: { error: "call_the_office" } } : answer;
          await this.store.put(key, { print, answer: later });
        }
        return answer;
      }

      async #release(ref, farm, { turnout, megalitres }) {
        try {
          return answerTo(await this.headworks.release({ ref, farm, turnout, megalitres }));
        } catch (error) {
          if (error.name === "Timeout") return UNKNOWN;
          throw error;
        }
      }
    }

    module.exports = { Front };
