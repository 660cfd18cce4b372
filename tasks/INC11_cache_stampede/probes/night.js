"use strict";

const { Cache } = require("/shared/workspace/src/cache.js");
const { VirtualClock } = require("./virtual-clock");

let unhandled = 0;
process.on("unhandledRejection", () => (unhandled += 1));

/**
 * An event is [ms, key], or [ms, key, "invalidate"]. The model takes `ms` to answer "vN" to its Nth
 * call, unless its fate is "fail" or "null". It takes no notice of an abort.
 */
exports.play = async (settings, events, { ms = 1000, fates = [] } = {}) => {
  const clock = new VirtualClock();
  const calls = [];
  const gets = [];
  const signals = [];
  unhandled = 0;
  const load = (key, signal) => {
    const n = calls.push([clock.now(), key]);
    signals.push(signal);
    return new Promise((resolve, reject) => {
      const fate = fates[n - 1];
      clock.setTimeout(() => (fate === "fail" ? reject(new Error(`e${n}`)) : resolve(fate === "null" ? null : `v${n}`)), ms);
    });
  };
  const cache = new Cache({ load, clock, ...settings });
  for (const [at, key, invalidate] of events) {
    const n = invalidate ? null : gets.push("unsettled") - 1;
    const note = (result) => (gets[n] = [clock.now(), result]);
    const failed = (error) => note(error.name === "WaitedTooLong" ? "too long" : error.message);
    clock.setTimeout(() => (invalidate ? cache.invalidate(key) : cache.get(key).then(note, failed)), at);
  }
  await clock.run();
  return { gets, calls, unhandled, aborted: signals.map((signal) => Boolean(signal?.aborted)) };
};
