"use strict";

const { Clock } = require("./clock");
const { makeHeadworks, makeStore } = require("./services");

/** Sends each [second, request] to a server of its own. Gives the answers, and the headworks' calls. */
async function playDay(Front, arrivals, fates) {
  const clock = new Clock();
  const store = makeStore(clock);
  const { headworks, calls } = makeHeadworks(clock, fates);
  const answers = arrivals.map(() => "no answer");
  arrivals.forEach(async ([second, request], n) => {
    await clock.sleep(second * 1000);
    try {
      answers[n] = await new Front({ store, headworks, clock }).order(request);
    } catch (error) {
      answers[n] = String(error);
    }
  });
  await clock.run();
  return { answers, calls };
}

module.exports = { playDay };
