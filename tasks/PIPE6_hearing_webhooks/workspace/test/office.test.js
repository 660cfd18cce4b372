const assert = require("node:assert");
const test = require("node:test");
const { ListOffice } = require("../src/office");

const slot = { division: "civil", startsAt: "2025-09-01T10:00", room: "1", parties: [] };

test("a list with a double booking publishes nothing", () => {
  const office = new ListOffice({ publish: assert.fail });
  const list = ["CV-1", "CV-2"].map((hearing) => ({ ...slot, hearing }));
  assert.throws(() => office.save(list), /both in room 1/);
});
