"use strict";

const assert = require("node:assert/strict");
const { test } = require("node:test");
const { listenerFor } = require("../src/server");

async function ask(status, request) {
  const seen = {};
  const site = { handle: async (path) => ({ status, body: `page ${path}` }) };
  const response = {
    writeHead: (code, headers) => Object.assign(seen, { code, headers }),
    end: (body) => Object.assign(seen, { body }),
  };
  await listenerFor(site)({ method: "GET", url: "/gauge/weir?from=sms", headers: {}, ...request }, response);
  return seen;
}

test("an unchanged page is not sent again", async () => {
  const first = await ask(200);
  assert.equal(first.body, "page /gauge/weir");
  const second = await ask(200, { headers: { "if-none-match": first.headers.etag } });
  assert.deepEqual([second.code, second.body], [304, undefined]);
});

test("a failure says when to come back", async () => {
  assert.equal((await ask(504)).headers["retry-after"], "30");
});

test("the site is read-only", async () => {
  assert.equal((await ask(200, { method: "POST" })).code, 405);
});
