"use strict";

const { Cache } = require("./cache");
const { realClock } = require("./clock");
const { BadPlace, WaitedTooLong } = require("./errors");
const { KINDS, keyFor, splitKey } = require("./keys");
const { render } = require("./pages");

const SETTINGS = { ttlMs: «ttl_s»_000, maxLoads: «slots», waitMs: 20_000 };
const FALLBACK = "We cannot show this just now. Listen to local radio.\n";

class Site {
  #cache;
  statuses = {};

  /** `model.query(kind, place, signal)` gives the data of a page, or null. */
  constructor(model, clock = realClock) {
    const load = (key, signal) => {
      const { kind, place } = splitKey(key);
      return model.query(kind, place, signal);
    };
    this.#cache = new Cache({ load, clock, ...SETTINGS });
  }

  async handle(path) {
    const response = await this.#respond(path);
    this.statuses[response.status] = (this.statuses[response.status] ?? 0) + 1;
    return response;
  }

  /** The duty officer has issued, changed or lifted a warning. */
  warningChanged(place) {
    this.#cache.invalidate(keyFor("warning", place));
  }

  async #respond(path) {
    const [, kind, place, ...rest] = path.split("/");
    if (kind === "status") return { status: 200, body: `${this.#cache.size} entries\n` };
    if (!KINDS.includes(kind) || !place || rest.length) return { status: 404, body: "No such page.\n" };
    try {
      const data = await this.#cache.get(keyFor(kind, decodeURIComponent(place)));
      if (data === null) return { status: 404, body: "We do not know that place.\n" };
      return { status: 200, body: render(kind, data) };
    } catch (error) {
      if (error instanceof BadPlace || error instanceof URIError) {
        return { status: 400, body: "That is not the name of a place.\n" };
      }
      return { status: error instanceof WaitedTooLong ? 504 : 502, body: FALLBACK };
    }
  }
}

module.exports = { SETTINGS, Site };
