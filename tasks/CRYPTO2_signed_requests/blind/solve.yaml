format_version: 1
label: model-labelled
seed: 0
rules:
  query: as_sent
  empty_body: blank
  clock: by_method
  replay: writes_only
  retired: read_only
executable: []
patch:
  src/nonces.js: |
    class Nonces {
      #seen = new Map();

      /** Notes a nonce, and says whether it was new. */
      use(nonce, now, until) {
        for (const [old, end] of this.#seen) if (end < now) this.#seen.delete(old);
        if (this.#seen.has(nonce)) return false;
        this.#seen.set(nonce, until);
        return true;
      }
    }

    module.exports = { Nonces };
  src/verify.js: |
    const crypto = require("node:crypto");
    const { Nonces } = require("./nonces");

    const refuse = (reason) => ({ ok: false, reason });

    function signedText({ method, url, headers, body }) {
      const [path, ...query] = url.split("?");
      const hash = body ? crypto.createHash("sha256").update(body).digest("hex") : "";
      return ["LOCK2", method, path, query.join("?"), headers["x-timestamp"], headers["x-nonce"], hash].join("\n");
    }

    /** `keys` comes from parseKeys, and `now()` gives Unix seconds. */
    function createVerifier(keys, now) {
      const nonces = new Nonces();
      return function verify(request) {
        const { "x-key-id": id, "x-nonce": nonce, "x-signature": signature, "x-timestamp": stamp } = request?.headers ?? {};
        if (![id, nonce, signature, stamp].every((v) => v && typeof v === "string")) return refuse("malformed");
        if (!/^\d+$/.test(stamp) || !/^[0-9a-f]{64}$/.test(signature)) return refuse("malformed");
        if (!Object.hasOwn(keys, id)) return refuse("unknown_key");
        const key = keys[id];
        const right = crypto.createHmac("sha256", key.secret).update(signedText(request)).digest();
        if (!crypto.timingSafeEqual(right, Buffer.from(signature, "hex"))) return refuse("bad_signature");
        const time = now();
        const reads = request.method === "GET";
        if (!reads && key.retiredAt !== null && time >= key.retiredAt) return refuse("retired_key");
        if (Math.abs(time - Number(stamp)) > (reads ? 600 : 120)) return refuse("stale");
        if (!reads && !nonces.use(JSON.stringify([id, nonce]), time, Number(stamp) + 120)) return refuse("replayed");
        return { ok: true, operator: key.operator };
      };
    }

    module.exports = { createVerifier };
