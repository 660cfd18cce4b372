const fs = require("node:fs");
const { RehearsalFarm } = require("../src/farm");
const { ProjectError } = require("../src/project");
const { runProject } = require("../src/runner");
const { statement } = require("../src/statement");

async function main(path) {
  const project = JSON.parse(fs.readFileSync(path, "utf8"));
  const result = await runProject(project, new RehearsalFarm(project));
  console.log(statement(project, result));
}

main(process.argv[2]).catch((error) => {
  console.error(error instanceof ProjectError ? error.message : error);
  process.exitCode = 1;
});
