const { runProject } = require("/shared/workspace/src/runner.js");

/** `script` has the outcomes of a step's first attempts. Other attempts go as estimated. */
exports.play = async (grant, steps, script = {}) => {
  const jobs = [];
  const minutes = Object.fromEntries(steps.map((step) => [step.id, step.minutes]));
  const run = async (id) => {
    jobs.push(id);
    return { ok: true, minutes: minutes[id], ...script[id]?.shift() };
  };
  const result = await runProject({ title: "Reel", grant, steps }, { run });
  const charges = result.entries.map((entry) => entry.cents);
  return { ...result, ...result.steps, jobs: jobs.join(""), charges };
};
