const assert = require("node:assert");
const test = require("node:test");
const { frame } = require("../bridge/framing.js");
const { createRig } = require("../bridge/rig.js");
const { parseScript } = require("../show/script.js");

test("a frame is as in the manual", () => {
  assert.equal(frame(7, ["ST"]), "<07,ST*3A>");
});

test("a channel that does not exist is refused", () => {
  const { desk } = createRig();
  desk.issue({ type: "light", channel: 9, level: 1 });
  assert.equal(desk.summary(), "1 invalid");
});

test("two cues at the same moment both reach the dome", () => {
  const { clock, dome, desk } = createRig();
  desk.play(parseScript("0 light 1 1\n0 light 2 1"));
  clock.advance(1000);
  assert.deepEqual(dome.dimmers.slice(0, 2), [255, 255]);
  assert.equal(desk.summary(), "2 done");
});

test("nothing is called done while the cable is out", () => {
  const { clock, dome, desk } = createRig();
  dome.unplugged = true;
  desk.abort();
  clock.advance(60000);
  assert.equal(desk.summary(), "1 timeout");
});
