"use strict";

const BOUNCE_MS = 40;
const LONG_PRESS_MS = 600;

/** One pedal does both: a tap turns forward, and a long press turns back. */
function connectPedal(pedal, stand) {
  let pressedAt = null;
  pedal.on("down", (ms) => {
    pressedAt ??= ms;
  });
  pedal.on("up", (ms) => {
    if (pressedAt === null) return;
    const held = ms - pressedAt;
    pressedAt = null;
    if (held >= LONG_PRESS_MS) stand.back();
    else if (held >= BOUNCE_MS) stand.forward();
  });
}

module.exports = { connectPedal };
