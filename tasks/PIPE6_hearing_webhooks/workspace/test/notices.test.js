const assert = require("node:assert");
const test = require("node:test");
const entries = require("../subscribers.json");
const { changes } = require("../src/changes");
const { Dispatcher } = require("../src/dispatcher");
const { register } = require("../src/subscribers");

const hearing = {
  hearing: "CR-«case»/1",
  division: "criminal",
  startsAt: "2025-09-01T10:00",
  room: "4",
  parties: ["The State", "Doe"],
};

function fakeTransport() {
  const urls = [];
  const post = async (url) => {
    urls.push(url);
    return { status: 200 };
  };
  return { urls, post };
}

test("a notice goes only to those who follow its division", async () => {
  const transport = fakeTransport();
  const dispatcher = new Dispatcher(register(entries), transport);
  changes([], [hearing], 1).forEach((event) => dispatcher.publish(event));
  await dispatcher.flush(1000);
  assert.deepStrictEqual(transport.urls, [entries[1].url]);
  assert.deepStrictEqual(dispatcher.pending(entries[1].id), []);
});

test("a new time counts for more than a new room", () => {
  const moved = { ...hearing, startsAt: "2025-09-02T10:00", room: "1" };
  assert.strictEqual(changes([hearing], [moved], 2)[0].type, "rescheduled");
});

test("a hearing that leaves the list is vacated", () => {
  assert.deepStrictEqual(changes([hearing], [], 3), [{ ...hearing, id: "3-1", type: "vacated" }]);
});

test("an unchanged list gives no events", () => {
  assert.deepStrictEqual(changes([hearing], [hearing], 4), []);
});

test("plain http is refused", () => {
  assert.throws(() => register([{ ...entries[0], url: "http://example.com/" }]), /https/);
});
