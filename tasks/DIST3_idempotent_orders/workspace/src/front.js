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
«% block keyed %»
    const known = await this.store.get(request.key);
    if (known) return known.value;
    const answer = await this.#release(randomUUID(), request.farm, request.body);
    await this.store.put(request.key, answer);
    return answer;
  }
«% endblock %»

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
