"use strict";

const BASE_MS = 1500;
const CORES = «slots»;
const GIVES_UP_MS = 60_000;

/** The hydrological model. Beyond its cores, each query slows the next ones down. */
class Model {
  queries = 0;
  busy = 0;
  mostBusy = 0;

  constructor(clock, places) {
    this.clock = clock;
    this.places = places;
  }

  query(kind, place, signal) {
    const known = this.places[place];
    const data = known ? { name: known.name, ...known[kind] } : null;
    this.queries += 1;
    this.busy += 1;
    this.mostBusy = Math.max(this.mostBusy, this.busy);
    const ms = BASE_MS * Math.max(1, this.busy / CORES);
    return new Promise((resolve, reject) => {
      const end = (error) => {
        this.busy -= 1;
        this.clock.clearTimeout(timer);
        signal.removeEventListener("abort", aborted);
        if (error) reject(error);
        else resolve(data);
      };
      const aborted = () => end(signal.reason);
      const overloaded = ms > GIVES_UP_MS ? new Error("the model is overloaded") : null;
      const timer = this.clock.setTimeout(() => end(overloaded), Math.min(ms, GIVES_UP_MS));
      signal.addEventListener("abort", aborted);
    });
  }
}

module.exports = { Model };
