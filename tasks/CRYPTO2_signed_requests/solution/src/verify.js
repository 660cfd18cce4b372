«% extends "workspace/src/verify.js" %»
«% block verify %»
«% if query != "as_sent" %»
const compare = (a, b) => (a > b) - (a < b);
const nameOf = (piece) => piece.split("=")[0];
const inOrder = (a, b) => compare(nameOf(a), nameOf(b))«" || compare(a, b)" if query == "sorted_pairs" else ""»;

«% endif %»
function signedText({ method, url, headers, body }) {
  const [path, ...rest] = url.split("?");
  const query = rest.join("?")«'' if query == "as_sent" else '.split("&").sort(inOrder).join("&")'»;
  const lines = ["LOCK2", method, path, query, headers["x-timestamp"], headers["x-nonce"]];
  const digest = crypto.createHash("sha256").update(body ?? "").digest("hex");
  «{"hash": "lines.push(digest);", "blank": 'lines.push(body ? digest : "");', "no_line": "if (body) lines.push(digest);"}[empty_body]»
  return lines.join("\n");
}

/** `keys` comes from parseKeys, and `now()` gives Unix seconds. */
function createVerifier(keys, now) {
  const nonces = new Nonces();
  return function verify(request) {
    const { "x-key-id": id, "x-nonce": nonce, "x-signature": signature, "x-timestamp": stamp } = request.headers;
    if (!id || !nonce || !/^[0-9a-f]{64}$/.test(signature) || !/^\d+$/.test(stamp)) return refuse("malformed");
    if (!Object.hasOwn(keys, id)) return refuse("unknown_key");
    const key = keys[id];
    const right = crypto.createHmac("sha256", key.secret).update(signedText(request)).digest();
    if (!crypto.timingSafeEqual(right, Buffer.from(signature, "hex"))) return refuse("bad_signature");
    const [time, signedAt, reads] = [now(), Number(stamp), request.method === "GET"];
    if (key.retiredAt !== null && time >= key.retiredAt«{"refused": "", "grace": " + " ~ grace_hours ~ " * 3600", "read_only": " && !reads"}[retired]») {
      return refuse("retired_key");
    }
    const window = «"reads ? " ~ window * 5 ~ " : " if clock == "by_method" else ""»«window»;
    if (time - signedAt > window || signedAt - time > «5 if clock == "past_only" else "window"») return refuse("stale");
    const scoped = JSON.stringify([«"key.operator" if replay == "per_operator" else "id"», nonce]);
    if («"!reads && " if replay == "writes_only" else ""»!nonces.use(scoped, time, signedAt + window)) return refuse("replayed");
    return { ok: true, operator: key.operator };
  };
}
«% endblock %»
