const assert = require("node:assert/strict");
const { test } = require("node:test");
const { createApp } = require("../src/app");
const kilns = require("../kilns.json");

const get = (app, url) => app.handle({ method: "GET", url });
const derate = (app, body) => app.handle({ method: "PUT", url: "/kilns/1/max-temp", body });

test("kilns are listed with their ids", () => {
  const { items } = get(createApp(kilns), "/kilns").body;
  assert.deepEqual(items.map((kiln) => kiln.id), [1, 2, 3]);
});

test("an unknown kiln is not found", () => {
  const response = get(createApp(kilns), "/kilns/9");
  assert.equal(response.status, 404);
  assert.deepEqual(response.body, { error: { code: "not_found" } });
});

test("turning a kiln down changes its tag", () => {
  const app = createApp(kilns);
  const before = get(app, "/kilns/1").headers.etag;
  assert.notEqual(derate(app, { maxTemp: 1240 }).headers.etag, before);
  assert.equal(get(app, "/kilns/1").body.maxTemp, 1240);
});

test("a temperature must be a whole number", () => {
  const response = derate(createApp(kilns), { maxTemp: "hot" });
  assert.deepEqual(response.body.error, { code: "invalid", fields: ["maxTemp"] });
});

test("a body must be an object", () => {
  assert.equal(derate(createApp(kilns), [1240]).status, 400);
});

test("kilns cannot be deleted", () => {
  assert.equal(createApp(kilns).handle({ method: "DELETE", url: "/kilns/1" }).status, 405);
});
