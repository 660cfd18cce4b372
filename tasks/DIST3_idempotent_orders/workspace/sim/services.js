"use strict";

const LATENCY_MS = «latency»;
const copy = (value) => JSON.parse(JSON.stringify(value ?? null));

/** A call acts at one instant, half way through its round trip. */
async function remote(clock, action) {
  await clock.sleep(LATENCY_MS);
  const result = copy(action());
  await clock.sleep(LATENCY_MS);
  return result;
}

/** JSON values under text keys. */
function makeStore(clock) {
  const rows = new Map();
  let writes = 0;
  const write = (key, value) => Boolean(rows.set(key, { value: copy(value), version: ++writes }));
  return {
    /** {value, version}, or null. */
    get: (key) => remote(clock, () => rows.get(key)),
    put: (key, value) => remote(clock, () => write(key, value)),
    /** Writes only if the row has this version, 0 meaning that there is none. Says whether it did. */
    putIf: (key, version, value) =>
      remote(clock, () => (rows.get(key)?.version ?? 0) === version && write(key, value)),
    remove: (key) => remote(clock, () => rows.delete(key)),
  };
}

/**
 * `fates` is for each release in turn: "request_lost", "reply_lost", or a reason to refuse.
 * Any other is granted. Moving a gate takes ten seconds.
 */
function makeHeadworks(clock, fates = []) {
  const outcomes = new Map();
  const calls = [];
  let deliveries = 0;
  async function release(order) {
    const fate = fates.shift();
    const lost = fate?.endsWith("_lost");
    calls.push({ method: "release", ...order });
    await clock.sleep(10_000);
    if (fate !== "request_lost" && !outcomes.has(order.ref)) {
      const refused = fate && !lost;
      outcomes.set(order.ref, refused ? { granted: false, reason: fate } : { granted: true, delivery: ++deliveries });
    }
    if (lost) throw Object.assign(new Error("no answer from the headworks"), { name: "Timeout" });
    return copy(outcomes.get(order.ref));
  }
  /** What `release` gave or would have given for this ref, or null if it never arrived. */
  function lookUp(ref) {
    calls.push({ method: "lookUp", ref });
    return remote(clock, () => outcomes.get(ref));
  }
  return { headworks: { release, lookUp }, calls };
}

module.exports = { makeHeadworks, makeStore };
