// Run by the forge after a merge: add-change FILE ID MERGED_AT AUTHOR
const fs = require("node:fs");
const { readChange } = require("../src/changefile");
const { RepoError, loadRepo } = require("../src/repo");

const [file, id, mergedAt, author] = process.argv.slice(2);
const data = JSON.parse(fs.readFileSync("repo.json", "utf8"));
try {
  const change = readChange(fs.readFileSync(file, "utf8"), { id: Number(id), mergedAt, author });
  // The forge runs its hooks again after an outage.
  data.changes = [...data.changes.filter((other) => other.id !== change.id), change];
  loadRepo(data);
  fs.writeFileSync("repo.json", `${JSON.stringify(data, null, 2)}\n`);
} catch (error) {
  if (!(error instanceof RepoError)) throw error;
  console.error(error.message);
  process.exitCode = 1;
}
