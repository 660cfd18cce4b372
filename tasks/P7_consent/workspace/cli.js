const fs = require("node:fs");
const path = require("node:path");
const { editList } = require("./src/edit");
const { checkPeople } = require("./src/forms");
const { playable } = require("./src/player");
const { transcript } = require("./src/transcript");

const load = (name) => JSON.parse(fs.readFileSync(path.join(__dirname, "data", name), "utf8"));
const [command, use, day] = process.argv.slice(2);
if (!["edit", "transcript"].includes(command) || !day) {
  console.error("usage: node cli.js edit|transcript USE YYYY-MM-DD");
  process.exit(2);
}
const interview = load("interview.json");
const parts = playable(interview, checkPeople(load("people.json")), use, day);
console.log((command === "edit" ? editList : transcript)(interview, parts));
