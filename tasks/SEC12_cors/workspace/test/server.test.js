const assert = require("node:assert");
const test = require("node:test");
const { sharedCache } = require("../src/cache");
const { createServer } = require("../src/server");

const MEMBER = { cookie: "theme=dark; sid=s1" };

function server() {
  const legs = [
    { from: 0, to: 1, metres: 30, slope: -90 },
    { from: 1, to: 2, metres: 12, slope: 0 },
  ];
  const caves = [{ id: 1, name: "Wet Sink", entrance: [371250, 476880], legs, revision: 1 }];
  return createServer({ caves, reports: [] }, new Map([["s1", "«surveyor»"]]));
}

const get = (serve, path, headers = {}) => serve({ method: "GET", path, headers });

test("the public see only the kilometre square", () => {
  assert.deepEqual(get(server(), "/public/caves").body[0].near, [371000, 476000]);
  assert.equal(get(server(), "/caves/1").status, 401);
});

test("a survey is measured", () => {
  assert.deepEqual(get(server(), "/caves/1/length", MEMBER).body, { length: 42, depth: 30 });
});

test("the second of two edits from one revision is refused", () => {
  const serve = server();
  const edit = { method: "PUT", path: "/caves/1", headers: { ...MEMBER, "if-match": '"1"' } };
  assert.deepEqual([serve(edit).status, serve(edit).status], [200, 412]);
});

test("a report needs no account", () => {
  const request = { method: "POST", path: "/public/reports", headers: {}, body: { text: "Sump" } };
  assert.deepEqual(server()(request).body, { text: "Sump", by: null });
});

test("the cache keeps one copy for each language", () => {
  const serve = sharedCache(server(), () => 0);
  const welsh = get(serve, "/public/caves", { "accept-language": "cy" });
  assert.strictEqual(get(serve, "/public/caves", { "accept-language": "cy" }), welsh);
  assert.notStrictEqual(get(serve, "/public/caves", { "accept-language": "en" }), welsh);
});
