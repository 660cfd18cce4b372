const { depart } = require("/shared/workspace/src/depart.js");
const { planTrain } = require("/shared/workspace/src/plan.js");
const { RegistryError } = require("/shared/workspace/src/registry.js");
const { loadRepo } = require("/shared/workspace/src/repo.js");

/** Plans a train and sends it off, to a registry that refuses the package `refused`. */
exports.play = async (packages, changes, refused) => {
  const plan = await planTrain(loadRepo({ packages, changes }), "2025-03-14T12:00Z");
  const withdrawn = [];
  const outcome = await depart(structuredClone(plan), {
    async publish({ name }) {
      if (name === refused) throw new RegistryError("quota");
    },
    withdraw: async (name, version) => withdrawn.push(`${name}@${version}`),
  });
  const versions = plan.releases.map(({ name, version }) => `${name}@${version}`).join(" ");
  return { ...plan, ...outcome, versions, withdrawn, notes: plan.releases.map(({ notes }) => notes) };
};
