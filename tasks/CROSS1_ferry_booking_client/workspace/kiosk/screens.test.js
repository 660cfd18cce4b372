const assert = require("node:assert");
const test = require("node:test");
const { createClient } = require("./client.js");
const { board, ticket } = require("./screens.js");

test("a dead line sends people to the office", async () => {
  const client = createClient(() => Promise.reject(new Error("no carrier")), () => "2026-05-04");
  assert.deepEqual(await board(client, "2026-05-04"), ["Please ask at the pier office."]);
});

test("a ticket shows pounds and pence", async () => {
  const client = { book: async () => ({ state: "confirmed", reference: "R1", pence: 1205 }) };
  const lines = await ticket(client, { day: "2026-05-04", time: "07:10" }, {});
  assert.equal(lines[2], "To pay: £12.05");
});
