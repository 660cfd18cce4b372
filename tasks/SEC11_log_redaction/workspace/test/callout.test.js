const assert = require("node:assert");
const test = require("node:test");
const { createCallouts } = require("../src/callout");
const { createLogger } = require("../src/logger");

function recording() {
  const lines = [];
  return { lines, logger: createLogger({ write: (line) => lines.push(JSON.parse(line)) }) };
}

test("a child adds its context, and debug is off", () => {
  const { lines, logger } = recording();
  logger.debug("noise");
  logger.child({ incident: 41 }).info("stood down", { by: "«officer»" });
  assert.deepEqual(lines.map((line) => line.data), [{ incident: 41, by: "«officer»" }]);
});

test("a call-out reaches the team and finds the caller", async () => {
  const { logger } = recording();
  const gateway = { send: async () => true };
  const account = { user: "base", api_token: "sample" };
  const callouts = createCallouts({ gateway, account, team: ["07700 900001"], logger });
  const { locateToken, reached } = await callouts.raise(41, "+44 7700 900555");
  assert.equal(reached, 1);
  assert.ok(callouts.located(locateToken, { lat: 54.4542, lon: -3.2116 }));
  assert.ok(!callouts.located("other", { lat: 0, lon: 0 }));
});

test("a failing gateway is tried again, and each failure is logged", async () => {
  const { lines, logger } = recording();
  const gateway = { send: () => Promise.reject(new Error("no signal")) };
  const callouts = createCallouts({ gateway, account: {}, team: [], logger });
  assert.equal((await callouts.raise(42, "07700 900555")).reached, 0);
  const warnings = lines.filter((line) => line.level === "warn");
  assert.equal(warnings.length, «tries»);
  assert.equal(warnings[0].data.incident, 42);
});
