// Uplinks in, records out, each as a line of JSON.
const readline = require("node:readline");
const hives = require("../hives.json");
const { translate } = require("./gateway");

readline.createInterface({ input: process.stdin }).on("line", (line) => {
  const uplink = JSON.parse(line);
  const { records, error } = translate(uplink, hives);
  for (const record of records) console.log(JSON.stringify(record));
  if (error) console.error(`${uplink.device}: ${error}`);
});
