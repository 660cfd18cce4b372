format_version: 1
label: model-labelled
seed: 2
rules:
  timestamp: earliest_gateway
  tare: clamped
  dead_probe: fault_record
  unknown_channel: refuse
  battery: only_low
executable: []
patch:
  src/frame.js: |
    class Truncated extends Error {}

    /** Reads a payload from front to back. */
    class Frame {
      constructor(base64) {
        this.bytes = Buffer.from(base64, "base64");
        this.offset = 0;
      }

      get done() {
        return this.offset >= this.bytes.length;
      }

      take(count) {
        if (this.offset + count > this.bytes.length) throw new Truncated();
        this.offset += count;
        return this.bytes.subarray(this.offset - count, this.offset);
      }

      uint8() {
        return this.take(1)[0];
      }

      int16() {
        return this.take(2).readInt16BE();
      }
    }

    module.exports = { Frame, Truncated };
  src/gateway.js: |
    const { Frame, Truncated } = require("./frame");

    const refused = (error) => ({ records: [], error });

    function thermometer(frame, uplink, { hive }) {
      const value = frame.int16() / 100;
      return { records: [{ hive, at: uplink.receivedAt, metric: "temp_c", value }], error: null };
    }

    function scale(frame, uplink, { hive, tareGrams }) {
      const times = (uplink.gateways ?? []).map(({ time }) => time).filter(Boolean);
      const at = times.sort()[0] ?? uplink.receivedAt;
      const records = [];
      const add = (metric, value) => records.push({ hive, at, metric, value });
      while (!frame.done) {
        const channel = frame.uint8();
        const bytes = frame.take(frame.uint8());
        if (![1, 2, 3].includes(channel)) return refused("unknown_channel");
        if (bytes.length < 2) throw new Truncated();
        const raw = bytes.readUInt16BE();
        if (channel === 1) add("weight_kg", Math.max(0, raw * 10 - tareGrams) / 1000);
        else if (channel === 2 && raw === 0x7fff) add("probe_fault", 1);
        else if (channel === 2) add("temp_c", bytes.readInt16BE() / 100);
        else if (raw < 3200) add("battery", raw);
      }
      return { records, error: null };
    }

    const DECODERS = { 1: thermometer, 2: scale };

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
