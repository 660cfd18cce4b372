const fs = require("node:fs");
const { upcast } = require("../upcast/index.js");
const { replay } = require("./replay.js");
const { headcount, line } = require("./views.js");

const [path, day] = process.argv.slice(2);
if (!path || !/^\d{4}-\d\d-\d\d$/.test(day)) {
  console.error("usage: node book/cli.js LOG YYYY-MM-DD");
  process.exit(2);
}
const lines = fs.readFileSync(path, "utf8").split("\n").filter(Boolean);
const flock = replay(upcast(lines.map((text) => JSON.parse(text))));
for (const tag of [...flock.keys()].sort()) console.log(line(flock.get(tag), day));
for (const [field, count] of headcount(flock)) console.log(`${field}: ${count}`);
