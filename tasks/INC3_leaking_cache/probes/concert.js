"use strict";

const { EventEmitter } = require("node:events");
const { PageCache } = require("/shared/workspace/src/page-cache.js");

/** Each step gives the pages that it rendered and released. A page is named "score/part/number". */
exports.play = (budgetBytes, bitmaps, steps) => {
  const markings = new EventEmitter().setMaxListeners(0);
  const leases = [];
  let now;
  const render = ({ score, part, page }) => {
    const name = `${score}/${part}/${page}`;
    now.rendered.push(name);
    const release = () => now.released.push(name);
    return { name, bytes: 4096, thumbnailBytes: 0, renderMs: 500, ...bitmaps[name], release };
  };
  const cache = new PageCache({ renderer: { render }, markings, budgetBytes });
  return steps.map(([verb, target]) => {
    now = { rendered: [], released: [], result: null };
    const [score, part, page] = String(target).split("/");
    const ref = { score, part: part || undefined, page: Number(page) };
    try {
      if (verb === "changed") markings.emit(verb, ref);
      else if (verb === "close") leases[target]?.close();
      else if (verb === "open") now.result = leases[leases.push(cache.open(ref)) - 1].bitmap.name;
      else cache[verb](ref);
    } catch (error) {
      now.result = error.name;
    }
    return { ...now, listeners: markings.listenerCount("changed") };
  });
};
