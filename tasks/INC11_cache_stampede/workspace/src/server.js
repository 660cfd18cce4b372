"use strict";

const { createHash } = require("node:crypto");

const TEXT = "text/plain; charset=utf-8";

const tagOf = (body) => `"${createHash("sha1").update(body).digest("base64url")}"`;

function headersFor({ status, body }) {
  // Browsers must always ask again, but an unchanged page need not cross a weak signal twice.
  const headers = { "content-type": TEXT, "cache-control": "no-cache" };
  if (status === 200) headers.etag = tagOf(body);
  if (status >= 500) headers["retry-after"] = "30";
  return headers;
}

/** A listener for `http.createServer`. */
function listenerFor(site) {
  return async (request, response) => {
    if (request.method !== "GET" && request.method !== "HEAD") {
      response.writeHead(405, { allow: "GET, HEAD" });
      response.end();
      return;
    }
    const page = await site.handle(request.url.split("?")[0]);
    const headers = headersFor(page);
    const isUnchanged = page.status === 200 && request.headers["if-none-match"] === headers.etag;
    response.writeHead(isUnchanged ? 304 : page.status, headers);
    response.end(isUnchanged || request.method === "HEAD" ? undefined : page.body);
  };
}

module.exports = { listenerFor };
