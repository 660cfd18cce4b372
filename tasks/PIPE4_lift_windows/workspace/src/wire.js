// GATE BOOT:SEQ HH:MM:SS, and then "H" for a heartbeat or "P PASS [staff]" for a passage.
const LINE = /^(\S+) (\d+):(\d+) (\d\d):([0-5]\d):([0-5]\d) (?:H|P (\w+)( staff)?)$/;

function parse(line) {
  const match = LINE.exec(line.trim());
  if (!match) throw new SyntaxError(`not a turnstile line: ${line}`);
  const [, gate, boot, seq, hours, minutes, seconds, pass, staff] = match;
  const event = {
    gate,
    boot: Number(boot),
    seq: Number(seq),
    time: hours * 3600 + minutes * 60 + Number(seconds),
  };
  if (pass === undefined) return { ...event, type: "heartbeat" };
  return { ...event, type: "passage", pass, staff: Boolean(staff) };
}

module.exports = { parse };
