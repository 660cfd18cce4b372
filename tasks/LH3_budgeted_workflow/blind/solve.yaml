format_version: 1
label: model-labelled
seed: 1
rules:
  billing: minimum
  pick: most_needed
  optional: protect_required
  short: overdraw
  failure: free_once
  orphans: blocked
executable: []
patch:
  src/pricing.js: |
    /** What the farm charges for a job, in cents. */
    function price(minutes, rate) {
      return Math.max(10, Math.ceil(minutes)) * rate;
    }

    function money(cents) {
      const sign = cents < 0 ? "-" : "";
      const whole = Math.floor(Math.abs(cents) / 100);
      return `${sign}${whole}.${String(Math.abs(cents) % 100).padStart(2, "0")}`;
    }

    module.exports = { money, price };
  src/project.js: |
    class ProjectError extends Error {
      name = "ProjectError";
    }

    /** The project's steps, checked, with defaults filled in. */
    function loadSteps(project) {
      if (!Number.isInteger(project.grant) || project.grant < 0) {
        throw new ProjectError("the grant must be a whole number of cents");
      }
      const steps = project.steps.map((step) => ({ needs: [], optional: false, attempts: 1, ...step }));
      const byId = new Map();
      for (const step of steps) {
        if (byId.has(step.id)) throw new ProjectError(`two steps are called ${step.id}`);
        if (!(step.minutes > 0 && Number.isInteger(step.rate))) {
          throw new ProjectError(`${step.id} needs minutes and a rate in whole cents`);
        }
        byId.set(step.id, step);
      }
      for (const step of steps) walk(step, byId, new Set());
      return steps;
    }

    function walk(step, byId, trail) {
      if (trail.has(step.id)) throw new ProjectError(`a cycle runs through ${step.id}`);
      trail.add(step.id);
      for (const id of step.needs) {
        if (!byId.has(id)) throw new ProjectError(`${step.id} needs ${id}, which is no step`);
        walk(byId.get(id), byId, trail);
      }
      trail.delete(step.id);
    }

    module.exports = { ProjectError, loadSteps };
  src/runner.js: |
    const { Ledger } = require("./ledger");
    const { price } = require("./pricing");
    const { loadSteps } = require("./project");

    async function runProject(project, farm) {
      const steps = loadSteps(project);
      const ledger = new Ledger(project.grant);
      const status = new Map();
      const quote = (s) => price(s.minutes, s.rate);
      const needed = (s) => steps.filter((o) => o.needs.includes(s.id)).length;
      let free = true;
      for (;;) {
        const open = steps.filter((s) => !status.has(s.id));
        const [step] = open.filter((s) => s.needs.every((id) => status.get(id) === "done")).sort((a, b) => needed(b) - needed(a));
        if (!step) break;
        const reserve = open.filter((s) => !s.optional).reduce((sum, s) => sum + quote(s), 0);
        if (step.optional && ledger.left < quote(step) + reserve) {
          status.set(step.id, "skipped");
          continue;
        }
        let done = false;
        for (let n = 0; n < step.attempts && !done; n++) {
          const { ok, minutes } = await farm.run(step.id);
          ledger.charge(step.id, !ok && free ? 0 : price(minutes, step.rate));
          if (!ok) free = false;
          done = ok;
        }
        status.set(step.id, done ? "done" : "failed");
      }
      const final = Object.fromEntries(steps.map((s) => [s.id, status.get(s.id) ?? "blocked"]));
      return { steps: final, spent: ledger.spent, entries: ledger.entries };
    }

    module.exports = { runProject };
