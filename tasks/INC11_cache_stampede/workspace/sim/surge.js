"use strict";

const { KINDS } = require("../src/keys");
const { Site } = require("../src/site");
const { Model } = require("./model");
const places = require("./places.json");
const { VirtualClock } = require("./virtual-clock");

const percentile = (sorted, share) => sorted[Math.floor(share * (sorted.length - 1))];

/** A steady crowd, going round all the pages. */
async function surge(perSecond, seconds) {
  const clock = new VirtualClock();
  const model = new Model(clock, places);
  const site = new Site(model, clock);
  const paths = Object.keys(places).flatMap((place) => KINDS.map((kind) => `/${kind}/${place}`));
  const waits = [];
  for (let second = 0; second < seconds; second++) {
    clock.setTimeout(() => {
      for (let n = 0; n < perSecond; n++) {
        const asked = clock.now();
        site.handle(paths[(second + n) % paths.length]).then(() => waits.push(clock.now() - asked));
      }
    }, second * 1000);
  }
  await clock.run();
  waits.sort((a, b) => a - b);
  return {
    statuses: site.statuses,
    queries: model.queries,
    mostAtOnce: model.mostBusy,
    medianMs: percentile(waits, 0.5),
    slowestMs: percentile(waits, 1),
  };
}

if (require.main === module) {
  const [perSecond = 200, seconds = 400] = process.argv.slice(2).map(Number);
  surge(perSecond, seconds).then(console.log);
}

module.exports = { surge };
