const assert = require("node:assert");
const test = require("node:test");
const hives = require("../hives.json");
const { translate } = require("../src/gateway");

const at = "2025-05-04T10:00:03.000Z";
const uplink = { device: "«eui|upper»", port: 1, payload: "DXo=", receivedAt: at, gateways: [] };

test("a thermometer gives one record", () => {
  const record = { hive: "«yard»-1", at, metric: "temp_c", value: 34.5 };
  assert.deepStrictEqual(translate(uplink, hives), { records: [record], error: null });
});

test("half a reading is refused", () => {
  assert.strictEqual(translate({ ...uplink, payload: "DQ==" }, hives).error, "truncated");
});

test("a device that is not ours is refused", () => {
  assert.strictEqual(translate({ ...uplink, device: "00" }, hives).error, "unknown_device");
});
