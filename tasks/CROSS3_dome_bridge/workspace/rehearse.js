const fs = require("node:fs");
const { createRig } = require("./bridge/rig.js");
const { parseScript } = require("./show/script.js");

const RUN_ON_MS = 30000;

if (process.argv.length !== 3) {
  console.error("usage: node rehearse.js SCRIPT");
  process.exit(2);
}
const cues = parseScript(fs.readFileSync(process.argv[2], "utf8"));
const { clock, dome, desk } = createRig((time, text) => console.log(String(time).padStart(6), text));
desk.play(cues);
clock.advance((cues.at(-1)?.at ?? 0) + RUN_ON_MS);
console.log(`Desk: ${desk.summary()}`);
console.log(`Dome: dimmers ${dome.dimmers.join(" ")}, at ${dome.position}, ${dome.lost} frames lost`);
