const { Simulator } = require("../dome/simulator.js");
const { Desk } = require("../show/desk.js");
const { ManualClock } = require("./clock.js");
const { createBridge } = require("./index.js");

/** A desk, the bridge and the simulator, wired together. */
function createRig(log = () => {}) {
  const clock = new ManualClock();
  const dome = new Simulator(clock, (text) => bridge.fromDome(text));
  const desk = new Desk(clock, (command) => bridge.fromShow(command));
  const bridge = createBridge({
    clock,
    write(text) {
      log(clock.time, text);
      dome.write(text);
    },
    emit(message) {
      log(clock.time, JSON.stringify(message));
      desk.receive(message);
    },
  });
  return { clock, dome, desk };
}

module.exports = { createRig };
