const { Frame, Truncated } = require("./frame");

const refused = (error) => ({ records: [], error });

function thermometer(frame, uplink, { hive }) {
  const value = frame.int16() / 100;
  return { records: [{ hive, at: uplink.receivedAt, metric: "temp_c", value }], error: null };
}

«% block decoders %»
const DECODERS = { 1: thermometer };
«% endblock %»

function translate(uplink, hives) {
  const home = hives[uplink.device.toLowerCase()];
  if (!home) return refused("unknown_device");
  const decode = DECODERS[uplink.port];
  if (!decode) return refused("unsupported_port");
  try {
    return decode(new Frame(uplink.payload), uplink, home);
  } catch (error) {
    if (error instanceof Truncated) return refused("truncated");
    throw error;
  }
}

module.exports = { translate };
