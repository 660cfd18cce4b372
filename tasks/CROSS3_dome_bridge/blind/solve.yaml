format_version: 1
label: model-labelled
seed: 1
rules:
  dimming: never_dark
  azimuth: anticlockwise
  coalesce: never
  halt: overtake
  busy: requeue
  silence: drop_all
  alarms: raises_only
executable: []
patch:
  bridge/framing.js: |
    function checksum(body) {
      let total = 0;
      for (const character of body) total += character.charCodeAt(0);
      return (total % 256).toString(16).toUpperCase().padStart(2, "0");
    }

    function frame(number, fields) {
      const body = [String(number).padStart(2, "0"), ...fields].join(",");
      return `<${body}*${checksum(body)}>`;
    }

    /** Gives a function to feed with text from the port. `onFrame` gets each frame's fields. */
    function frameReader(onFrame) {
      let held = null;
      return (text) => {
        for (const character of text) {
          if (character === "<") held = "";
          else if (held === null) continue;
          else if (character !== ">") held += character;
          else {
            const found = /^(.*)\*(..)$/.exec(held);
            held = null;
            if (found && checksum(found[1]) === found[2]) onFrame(found[1].split(","));
          }
        }
      };
    }

    module.exports = { frame, frameReader };
  bridge/index.js: |
    const { alarm, problemWith, result } = require("../show/messages.js");
    const { frame, frameReader } = require("./framing.js");
    const { fieldsFor } = require("./translate.js");

    const REPLY_MS = 450;

    /** `write(text)` sends one frame to the serial port, and `emit(message)` goes to the show. */
    function createBridge({ write, emit, clock }) {
      let number = 0;
      let flight = null;
      const queue = [];
      const alarms = new Set();

      function sendNext() {
        if (flight || !queue.length) return;
        flight = { ...queue.shift(), number };
        number = (number + 1) % 100;
        flight.timer = clock.after(REPLY_MS, () => {
          const dropped = queue.splice(0);
          emit(result(flight.command.id, "timeout"));
          for (const { command } of dropped) emit(result(command.id, "cancelled"));
          flight = null;
          sendNext();
        });
        write(frame(flight.number, fieldsFor(flight.command)));
      }

      function fromShow(command) {
        if (problemWith(command)) {
          emit(result(command.id, "invalid"));
          return;
        }
        queue[command.type === "halt" ? "unshift" : "push"]({ command, busy: 0 });
        sendNext();
      }

      const fromDome = frameReader(([tag, kind, code, state]) => {
        if (kind === "AL") {
          if (state === "0") alarms.delete(code);
          if (state !== "1" || alarms.has(code)) return;
          alarms.add(code);
          emit(alarm({ 1: "lamp", 2: "overheat", 3: "limit" }[code] ?? `code-${code}`, true));
          return;
        }
        if (!flight || tag !== String(flight.number).padStart(2, "0")) return;
        if (!["OK", "ER", "BY"].includes(kind)) return;
        clock.cancel(flight.timer);
        if (kind === "BY" && ++flight.busy < 4) queue.push(flight);
        else emit(result(flight.command.id, kind === "OK" ? "done" : "failed"));
        flight = null;
        sendNext();
      });

      return { fromShow, fromDome };
    }

    module.exports = { createBridge, REPLY_MS };
  bridge/translate.js: |
    /** The fields of a valid command's frame, after the number. */
    function fieldsFor(command) {
      switch (command.type) {
        case "light":
          return ["LV", command.channel, String(command.level > 0 ? Math.max(12, Math.round(command.level * 255)) : 0).padStart(3, "0")];
        case "slew":
          return ["AZ", String(((Math.round(-command.azimuth * 10) % 3600) + 3600) % 3600).padStart(4, "0")];
        default:
          return ["ST"];
      }
    }

    module.exports = { fieldsFor };
