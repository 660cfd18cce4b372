"use strict";

const assert = require("node:assert/strict");
const { test } = require("node:test");
const { Markings } = require("../src/markings");
const { playingOrder } = require("../src/programme");
const { Stand } = require("../src/stand");

const PROGRAMME = [
  { score: "overture", parts: { viola: { pages: 3 }, tuba: { pages: 1 } } },
  { score: "serenade", parts: { viola: { pages: 4, repeats: [{ from: 1, to: 2 }] } } },
];

function rehearsal() {
  const shown = [];
  const rendered = [];
  const markings = new Markings();
  const render = (ref) => {
    rendered.push(ref);
    const symbols = markings.symbolsOn(ref);
    return { ...ref, symbols, bytes: 500_000, thumbnailBytes: 9000, renderMs: 800, release() {} };
  };
  const panel = { show: (bitmap) => shown.push(bitmap) };
  const stand = new Stand({ renderer: { render }, markings, panel });
  stand.load(PROGRAMME, "viola");
  return { stand, markings, shown, rendered };
}

test("a repeat is played twice", () => {
  assert.deepEqual(playingOrder(PROGRAMME[1].parts.viola), [1, 2, 1, 2, 3, 4]);
});

test("turning back renders nothing", () => {
  const { stand, rendered } = rehearsal();
  stand.forward();
  const before = rendered.length;
  stand.back();
  assert.equal(rendered.length, before);
});

test("a section's bowing shows at the next turn", () => {
  const { stand, markings, shown } = rehearsal();
  markings.put({ id: 1, score: "overture", part: "viola", page: 2, symbol: "down-bow" });
  stand.forward();
  assert.deepEqual(shown.at(-1).symbols, ["down-bow"]);
});
