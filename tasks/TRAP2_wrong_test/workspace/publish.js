const fs = require("node:fs");
const { page } = require("./src/page");

if (process.argv.length !== 3) {
  console.error("usage: node publish.js SEASON.json");
  process.exit(2);
}
console.log(page(JSON.parse(fs.readFileSync(process.argv[2], "utf8"))));
