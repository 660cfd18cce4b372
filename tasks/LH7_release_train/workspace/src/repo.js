const { Graph } = require("./graph");
const { isVersion, satisfies } = require("./version");

const KINDS = ["breaking", "feature", "fix", "security", "revert", "chore"];

class RepoError extends Error {
  name = "RepoError";
}

function demand(condition, message) {
  if (!condition) throw new RepoError(message);
}

/** The content of repo.json, checked, with defaults filled in. */
function loadRepo(data) {
  const defaults = { dependencies: {}, held: false, group: null };
  const packages = data.packages.map((each) => ({ ...defaults, ...each }));
  const names = new Set(packages.map(({ name }) => name));
  demand(names.size === packages.length, "two packages share a name");
  for (const { name, version, dependencies } of packages) {
    demand(isVersion(version), `${name} has the version ${version}`);
    for (const needed of Object.keys(dependencies)) {
      demand(names.has(needed), `${name} depends on ${needed}, which is not here`);
    }
  }
  const circular = new Graph(packages).inCycles();
  demand(circular.length === 0, `circular dependencies: ${circular.join(", ")}`);
  for (const change of data.changes) {
    demand(names.has(change.package), `change ${change.id} is for an unknown package`);
    demand(KINDS.includes(change.kind), `change ${change.id} is of an unknown kind`);
  }
  return { packages, changes: data.changes };
}

function outOfRange({ packages }) {
  const versions = new Map(packages.map(({ name, version }) => [name, version]));
  return packages.flatMap(({ name, dependencies }) =>
    Object.entries(dependencies)
      .filter(([needed, range]) => !satisfies(versions.get(needed), range))
      .map(([needed, range]) => `${name} wants ${needed} ${range}, not ${versions.get(needed)}`),
  );
}

module.exports = { KINDS, RepoError, loadRepo, outOfRange };
