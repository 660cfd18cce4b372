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
«% block walk %»
    walk(byId.get(id), byId, trail);
«% endblock %»
  }
}

module.exports = { ProjectError, loadSteps };
