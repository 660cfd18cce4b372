const assert = require("node:assert");
const test = require("node:test");
const { parseKeys } = require("../src/keys");
const { createVerifier } = require("../src/verify");

const KEY_FILE = `# id operator secret retires\nk1 «lock»-cruises ${"ab".repeat(16)} -\n`;

function reason(changes) {
  const headers = { "x-key-id": "k1", "x-timestamp": "1000", "x-nonce": "n", ...changes };
  const verify = createVerifier(parseKeys(KEY_FILE), () => 1000);
  return verify({ method: "GET", url: "/state", headers }).reason;
}

test("a request needs a signature", () => {
  assert.equal(reason({}), "malformed");
});

test("a wrong signature is refused", () => {
  assert.equal(reason({ "x-signature": "0".repeat(64) }), "bad_signature");
});

test("a short secret is no key", () => {
  assert.throws(() => parseKeys("k1 someone abcd -"), /line 1/);
});
