const { Ledger } = require("./ledger");
const { price } = require("./pricing");
const { loadSteps } = require("./project");

async function runProject(project, farm) {
  const steps = loadSteps(project);
  const ledger = new Ledger(project.grant);
  const status = {};
«% block run %»
  for (const step of steps) {
    const { ok, minutes } = await farm.run(step.id);
    ledger.charge(step.id, price(minutes, step.rate));
    status[step.id] = ok ? "done" : "failed";
  }
«% endblock %»
  return { steps: status, spent: ledger.spent, entries: ledger.entries };
}

module.exports = { runProject };
