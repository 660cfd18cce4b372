// To a device:
//   { id, type: "light", channel: 1..8, level: 0..1 }
//   { id, type: "slew", azimuth: degrees }
//   { id, type: "halt" }
// From a device: what result() and alarm() make.

const STATUSES = ["done", "failed", "invalid", "timeout", "cancelled", "superseded"];

/** Why a device should refuse the message, or null. */
function problemWith(message) {
  switch (message.type) {
    case "light":
      if (!Number.isInteger(message.channel) || message.channel < 1 || message.channel > 8) {
        return "no such channel";
      }
      return typeof message.level === "number" && message.level >= 0 && message.level <= 1
        ? null
        : "a level is from 0 to 1";
    case "slew":
      return Number.isFinite(message.azimuth) ? null : "an azimuth is a number";
    case "halt":
      return null;
    default:
      return "no such command";
  }
}

function result(id, status) {
  if (!STATUSES.includes(status)) throw new RangeError(`no such status: ${status}`);
  return { type: "result", id, status };
}

function alarm(name, active) {
  return { type: "alarm", name, active };
}

module.exports = { problemWith, result, alarm };
