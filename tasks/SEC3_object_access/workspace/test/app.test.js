const assert = require("node:assert");
const test = require("node:test");
const { createApp } = require("../src/app");
const fixture = require("./fixture");

function keeper() {
  const app = createApp(fixture(), () => "2025-06-01");
  return (method, path, body) => app.handle({ method, path, body, userId: 1 });
}

test("a keeper edits an apiary", () => {
  const send = keeper();
  assert.equal(send("PATCH", "/apiaries/1", { colonies: 4 }).status, 200);
  assert.equal(send("GET", "/apiaries/1").body.colonies, 4);
});

test("a bad grid reference is refused", () => {
  assert.equal(keeper()("PATCH", "/apiaries/1", { gridRef: "behind the barn" }).status, 400);
});

test("foulbrood shows on the map", () => {
  const send = keeper();
  send("POST", "/apiaries/1/visits", { date: "2025-05-30", diseases: ["efb"] });
  const [north, town] = send("GET", "/health-map").body.districts;
  assert.deepEqual([north.cases, town.nearby], [1, 1]);
});

test("a keeper syncs visits", () => {
  assert.equal(keeper()("POST", "/visits/sync", { ids: [1] }).body.visits[0].notes, "Queen seen");
});

test("a visit cannot be dated ahead, or name an unknown disease", () => {
  const record = (body) => keeper()("POST", "/apiaries/1/visits", body).status;
  assert.equal(record({ date: "2025-06-01" }), 200);
  assert.equal(record({ date: "2025-06-02" }), 400);
  assert.equal(record({ date: "2025-06-01", diseases: ["gout"] }), 400);
});

test("somebody who has left the club must sign in", () => {
  const app = createApp(fixture(), () => "2025-06-01");
  assert.equal(app.handle({ method: "GET", path: "/apiaries", userId: 40 }).status, 401);
});
