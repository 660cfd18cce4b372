const assert = require("node:assert");
const test = require("node:test");
const { replay } = require("../book/replay.js");
const { dailyGain, maySell } = require("../book/views.js");
const v2 = require("../handheld/v2.js");
const v3 = require("../handheld/v3.js");
const { upcast } = require("../upcast/index.js");

const TAG = v3.fullTag(977);

test("a voided weighing does not count toward the gain", () => {
  const log = [];
  const days = ["2025-07-01", "2025-07-05", "2025-07-05", "2025-07-11"];
  const handheld = v3.recorder((event) => log.push(event), "p2", () => days.shift());
  handheld.weigh(TAG, 24000);
  handheld.cancel(handheld.weigh(TAG, 250000));
  handheld.weigh(TAG, 27000);
  assert.equal(dailyGain(replay(upcast(log)).get(TAG)), 300);
});

test("a dose from the second handheld holds a lamb back", () => {
  const log = [];
  v2.recorder((event) => log.push(event), "k7", () => "2025-07-01T08:00").dose(977, "Flukex", 7);
  const lamb = replay(upcast(log)).get(TAG);
  assert.deepEqual([maySell(lamb, "2025-07-08"), maySell(lamb, "2025-07-09")], [false, true]);
});
