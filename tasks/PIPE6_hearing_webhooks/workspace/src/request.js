const { createHmac } = require("node:crypto");

function sign(secret, now, body) {
«% block sign %»
  return createHmac("sha256", secret).update(`${now}.${body}`, "binary").digest("hex");
«% endblock %»
}

function request(subscriber, event, now) {
  const { id, type, hearing, division, startsAt, room, parties } = event;
  const body = JSON.stringify({ id, type, hearing, division, startsAt, room, parties });
«% block signature %»
  const signature = sign(subscriber.secret, now, body);
«% endblock %»
  const headers = {
    "Content-Type": "application/json; charset=utf-8",
    "X-Notice": id,
    "X-Sent-At": String(now),
    "X-Signature": signature,
  };
  return { headers, body };
}

module.exports = { request };
