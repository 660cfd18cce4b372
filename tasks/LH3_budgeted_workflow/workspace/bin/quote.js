// Prints the estimate that goes into a grant application.
const fs = require("node:fs");
const { money, price } = require("../src/pricing");
const { loadSteps } = require("../src/project");

const project = JSON.parse(fs.readFileSync(process.argv[2], "utf8"));
const totals = { required: 0, optional: 0 };

console.log(project.title);
for (const step of loadSteps(project)) {
  const kind = step.optional ? "optional" : "required";
  const cents = price(step.minutes, step.rate);
  totals[kind] += cents;
  console.log(`  ${step.id.padEnd(16)}${kind}${money(cents).padStart(10)}`);
}
for (const [kind, cents] of Object.entries(totals)) {
  console.log(`All ${kind} steps: ${money(cents)}`);
}
