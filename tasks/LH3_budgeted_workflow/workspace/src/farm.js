/**
 * Stands in for the farm's client. A step takes as long as estimated and succeeds, unless `script`
 * lists other outcomes for its first attempts.
 */
class RehearsalFarm {
  #estimates;
  #script;
  jobs = [];

  constructor(project, script = {}) {
    this.#estimates = new Map(project.steps.map((step) => [step.id, step.minutes]));
    this.#script = script;
  }

  async run(id) {
    if (!this.#estimates.has(id)) throw new Error(`the farm has no job template for ${id}`);
    const earlier = this.jobs.filter((job) => job === id).length;
    this.jobs.push(id);
    return { ok: true, minutes: this.#estimates.get(id), ...this.#script[id]?.[earlier] };
  }
}

module.exports = { RehearsalFarm };
