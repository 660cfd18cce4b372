const fs = require("node:fs");
const { announcement } = require("../src/announce");
const { depart } = require("../src/depart");
const { planTrain } = require("../src/plan");
const { MemoryRegistry } = require("../src/registry");
const { RepoError, loadRepo, outOfRange } = require("../src/repo");

const commands = {
  check(repo) {
    const complaints = outOfRange(repo);
    console.log(complaints.join("\n") || "All ranges hold.");
    return complaints.length ? 1 : 0;
  },

  plan(repo, cutoff) {
    console.log(announcement(repo, planTrain(repo, cutoff)));
    return 0;
  },

  async rehearse(repo, cutoff) {
    const { published, failed } = await depart(planTrain(repo, cutoff), new MemoryRegistry(repo));
    console.log(`Published: ${published.join(", ") || "nothing"}`);
    if (failed.length) console.log(`Failed: ${failed.join(", ")}`);
    return failed.length ? 1 : 0;
  },
};

async function main([name, cutoff]) {
  if (!Object.hasOwn(commands, name) || (name !== "check" && !cutoff)) {
    console.error("usage: train check | plan CUTOFF | rehearse CUTOFF");
    return 2;
  }
  try {
    return await commands[name](loadRepo(JSON.parse(fs.readFileSync("repo.json", "utf8"))), cutoff);
  } catch (error) {
    if (!(error instanceof RepoError)) throw error;
    console.error(error.message);
    return 1;
  }
}

main(process.argv.slice(2)).then((code) => (process.exitCode = code));
