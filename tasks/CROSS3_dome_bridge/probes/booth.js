// Plays steps against the bridge, and logs in order what it wrote and emitted.
const { createBridge } = require("/shared/workspace/bridge/index.js");

exports.play = (steps) => {
  const log = [];
  const timers = new Set();
  let time = 0;
  const clock = {
    after(ms, callback) {
      const timer = { due: time + ms, callback };
      timers.add(timer);
      return timer;
    },
    cancel: (timer) => timers.delete(timer),
  };
  const write = (text) => log.push(String(text).trim());
  const bridge = createBridge({ clock, write, emit: (message) => log.push(message) });
  for (const step of steps) {
    if (typeof step === "string") bridge.fromDome(step);
    else if (typeof step === "object") bridge.fromShow(step);
    for (let ms = 0; typeof step === "number" && ms < step; ms++) {
      time += 1;
      for (const timer of [...timers]) if (timer.due <= time && timers.delete(timer)) timer.callback();
    }
  }
  return log;
};
