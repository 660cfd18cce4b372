const assert = require("node:assert");
const test = require("node:test");
const { createController } = require("../src/controller");

function lock() {
  const controller = createController(() => ({ ok: true, operator: "«lock»-cruises" }), () => 0);
  return (url, method = "POST") => controller.handle({ method, url, headers: {} });
}

test("a boat goes up", () => {
  const send = lock();
  assert.equal(send("/top/draw?paddle=ground&paddle=gate").status, 200);
  assert.equal(send("/top/open").body.openGate, "top");
  assert.equal(send("/log", "GET").body.length, 2);
});

test("both ends are never drawn at once", () => {
  const send = lock();
  send("/top/draw?paddle=ground");
  assert.equal(send("/bottom/draw?paddle=ground").status, 409);
});

test("a gate does not open against the water", () => {
  assert.equal(lock()("/top/open").status, 409);
});

test("a refused request moves nothing", () => {
  const controller = createController(() => ({ ok: false, reason: "bad_signature" }), () => 0);
  const answer = controller.handle({ method: "POST", url: "/bottom/open", headers: {} });
  assert.deepEqual(answer, { status: 401, body: { error: "bad_signature" } });
});
