const { alarm, problemWith, result } = require("../show/messages.js");
const { frame, frameReader } = require("./framing.js");
const { fieldsFor } = require("./translate.js");

const REPLY_MS = «reply_ms»;

/** `write(text)` sends one frame to the serial port, and `emit(message)` goes to the show. */
function createBridge({ write, emit, clock }) {
«% block bridge %»
  let number = 0;

  function fromShow(command) {
    if (problemWith(command)) {
      emit(result(command.id, "invalid"));
      return;
    }
    write(frame(number++, fieldsFor(command)));
    emit(result(command.id, "done"));
  }

  const fromDome = frameReader(([, kind, code]) => {
    if (kind === "AL") emit(alarm(code, true));
  });
«% endblock %»

  return { fromShow, fromDome };
}

module.exports = { createBridge, REPLY_MS };
