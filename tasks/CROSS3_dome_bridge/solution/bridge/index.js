«% extends "workspace/bridge/index.js" %»
«% block bridge %»
  const names = { 1: "lamp", 2: "overheat", 3: "limit" };
  const alarms = new Map();
  let waiting = [];
  let flight = null;
  let number = 0;

  function transmit() {
    clock.cancel(flight.timer);
    flight.timer = clock.after(REPLY_MS, onSilence);
    write(flight.text);
  }

  function sendNext() {
    if (flight || waiting.length === 0) return;
    const command = waiting.shift();
    flight = { command, text: frame(number, fieldsFor(command)) };
    number = (number + 1) % 100;
    transmit();
  }

  function land(status) {
    const { command, timer } = flight;
    clock.cancel(timer);
    flight = null;
    if (status) emit(result(command.id, status));
  }

  function drop(status, matches) {
    const dropped = waiting.filter(matches);
    waiting = waiting.filter((command) => !matches(command));
    for (const command of dropped) emit(result(command.id, status));
  }

  function onSilence() {
«% if silence == "resend" %»
    if (!flight.resent) {
      flight.resent = true;
      return transmit();
    }
«% endif %»
    land("timeout");
    «'drop("cancelled", () => true)' if silence == "drop_all" else "sendNext()"»;
  }

  function onBusy() {
«% if busy == "fail" %»
    land("failed");
«% else %»
    if (++flight.command.refusals === «tries») return land("failed");
«% if busy == "retry_same" %»
    transmit();
«% else %»
    waiting.push(flight.command);
    land();
«% endif %»
«% endif %»
  }

  function fromShow(message) {
    if (problemWith(message)) return emit(result(message.id, "invalid"));
    const command = { ...message, refusals: 0 };
    if (command.type === "halt") {
«% if halt != "overtake" %»
      drop("cancelled", (other) => other.type «'!== "halt"' if halt == "flush_all" else '=== "slew"'»);
«% endif %»
      waiting.unshift(command);
    } else {
«% if coalesce == "never" %»
      waiting.push(command);
«% else %»
      const stale = (other) =>
        command.type === "light" && other.type === "light" && other.channel === command.channel;
«% if coalesce == "in_place" %»
      const place = waiting.findIndex(stale);
      drop("superseded", stale);
      waiting.splice(place < 0 ? waiting.length : place, 0, command);
«% else %»
      drop("superseded", stale);
      waiting.push(command);
«% endif %»
«% endif %»
    }
    sendNext();
  }

  const fromDome = frameReader(([replyTo, kind, code, state]) => {
    if (kind === "AL") {
      const active = state === "1";
      const was = alarms.get(code) ?? false;
      alarms.set(code, active);
      «{"every_report": "", "changes": "if (active !== was) ", "raises_only": "if (active && !was) "}[alarms]»emit(alarm(names[code] ?? `code-${code}`, active));
    } else if (flight?.text.startsWith(`<${replyTo},`)) {
      if (kind === "BY") onBusy();
      else land(kind === "OK" ? "done" : "failed");
      sendNext();
    }
  });
«% endblock %»
