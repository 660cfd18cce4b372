const { advise } = require("../src/roster");
const { firmware, locomotives } = require("../roster.json");

for (const locomotive of locomotives) {
  const address = String(locomotive.address).padStart(4);
  console.log(`${address}  ${locomotive.name.padEnd(16)}${advise(locomotive, firmware)}`);
}
