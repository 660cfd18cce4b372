"use strict";

const assert = require("node:assert/strict");
const { test } = require("node:test");
const { Model } = require("../sim/model");
const places = require("../sim/places.json");
const { surge } = require("../sim/surge");
const { VirtualClock } = require("../sim/virtual-clock");
const { Site } = require("../src/site");

function quietDay() {
  const clock = new VirtualClock();
  const model = new Model(clock, structuredClone(places));
  const site = new Site(model, clock);
  const visit = async (path) => {
    const response = site.handle(path);
    await clock.run();
    return response;
  };
  return { model, site, visit };
}

test("spellings of one place share an entry", async () => {
  const { model, visit } = quietDay();
  await visit("/warning/St.%20Mary's%20Bridge");
  const { body } = await visit("/warning/st-marys-bridge");
  assert.match(body, /^St. Mary's Bridge: ALERT/);
  assert.equal(model.queries, 1);
});

test("a changed warning shows at the next visit", async () => {
  const { model, site, visit } = quietDay();
  await visit("/warning/mill-weir");
  model.places["mill-weir"].warning.level = "severe";
  site.warningChanged("Mill Weir");
  assert.match((await visit("/warning/mill-weir")).body, /Danger to life/);
});

test("bad requests are told apart", async () => {
  const { visit } = quietDay();
  const statuses = [];
  for (const path of ["/gauge/atlantis", "/gauge/%zz", "/gauge/---", "/tides/mill-weir"]) {
    statuses.push((await visit(path)).status);
  }
  assert.deepEqual(statuses, [404, 400, 400, 404]);
});

test("a failing model gives the fallback page", async () => {
  const site = new Site({ query: () => Promise.reject(new Error("down")) }, new VirtualClock());
  const { status, body } = await site.handle("/gauge/mill-weir");
  assert.equal(status, 502);
  assert.match(body, /local radio/);
});

test("a trickle of visitors is served", async () => {
  assert.deepEqual((await surge(1, 30)).statuses, { 200: 30 });
});
