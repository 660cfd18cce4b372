const crypto = require("node:crypto");
const { Nonces } = require("./nonces");

const refuse = (reason) => ({ ok: false, reason });

«% block verify %»
function signedText({ method, url, headers, body }) {
  return [method, url.split("?")[0], headers["x-timestamp"], body ?? ""].join("");
}

/** `keys` comes from parseKeys, and `now()` gives Unix seconds. */
function createVerifier(keys, now) {
  const nonces = new Nonces();
  return function verify(request) {
    const { "x-key-id": id, "x-nonce": nonce, "x-signature": signature } = request.headers;
    if (!id || !nonce || !signature) return refuse("malformed");
    const key = keys[id];
    if (!key) return refuse("unknown_key");
    if (!nonces.use(nonce)) return refuse("replayed");
    const right = crypto.createHmac("sha256", key.secret).update(signedText(request)).digest("hex");
    if (!right.startsWith(signature)) return refuse("bad_signature");
    return { ok: true, operator: key.operator };
  };
}
«% endblock %»

module.exports = { createVerifier };
