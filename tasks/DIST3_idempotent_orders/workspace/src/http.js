"use strict";

/** Turns a parsed HTTP request into an order. `sessions` maps a token to {farm, handset}. */
function makeHandler(front, sessions) {
  return async ({ method, path, headers, text }) => {
    if (method !== "POST" || path !== "/orders") return { status: 404, body: { error: "not_found" } };
    const session = sessions.get(headers.authorization?.replace(/^Bearer /, ""));
    if (!session) return { status: 401, body: { error: "sign_in" } };
    let body;
    try {
      body = JSON.parse(text);
    } catch {
      return { status: 400, body: { error: "invalid", field: "body" } };
    }
    return front.order({ ...session, key: headers["idempotency-key"], body });
  };
}

module.exports = { makeHandler };
