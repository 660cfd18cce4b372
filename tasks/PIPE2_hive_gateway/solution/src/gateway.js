«% extends "workspace/src/gateway.js" %»
«% block decoders %»
function timeOf(uplink) {
«% if timestamp == "network" %»
  return uplink.receivedAt;
«% else %»
  const timed = uplink.gateways.filter((gateway) => gateway.time);
  timed.sort((a, b) => «"b.rssi - a.rssi" if timestamp == "strongest_gateway" else "Date.parse(a.time) - Date.parse(b.time)"»);
  return timed[0]?.time ?? uplink.receivedAt;
«% endif %»
}

const CHANNELS = {
  1(bytes, tareGrams) {
    const kg = (bytes.readUInt16BE() * 10 - tareGrams) / 1000;
    return «{"signed": '["weight_kg", kg]', "clamped": '["weight_kg", Math.max(kg, 0)]', "omitted": 'kg < 0 ? null : ["weight_kg", kg]'}[tare]»;
  },
  2(bytes) {
    const raw = bytes.readInt16BE();
    if (raw !== 0x7fff) return ["temp_c", raw / 100];
    return «{"omitted": "null", "null": '["temp_c", null]', "fault_record": '["probe_fault", 1]'}[dead_probe]»;
  },
  3(bytes) {
    const mv = bytes.readUInt16BE();
    return «{
      "volts": '["battery", mv / 1000]',
      "percent": '["battery", Math.min(100, Math.max(0, Math.floor((mv - 3000) / 12)))]',
      "only_low": 'mv < ' ~ low_mv ~ ' ? ["battery", mv] : null',
    }[battery]»;
  },
};

function scale(frame, uplink, { hive, tareGrams }) {
  const records = [];
  while (!frame.done) {
    const read = CHANNELS[frame.uint8()];
    const bytes = frame.take(frame.uint8());
    if (!read) «{"skip": "continue", "stop": 'return { records, error: "unknown_channel" }', "refuse": 'return refused("unknown_channel")'}[unknown_channel]»;
    const found = read(bytes, tareGrams);
    if (found) records.push({ hive, at: timeOf(uplink), metric: found[0], value: found[1] });
  }
  return { records, error: null };
}

const DECODERS = { 1: thermometer, 2: scale };
«% endblock %»
