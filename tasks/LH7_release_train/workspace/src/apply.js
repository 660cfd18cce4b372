/**
 * The content of repo.json after a train. What was not published keeps its version and its changes,
 * so that the next train picks it up.
 */
function afterTrain(repo, plan, published) {
  const out = plan.releases.filter(({ name }) => published.includes(name));
  const packages = repo.packages.map((each) => {
    const release = out.find(({ name }) => name === each.name);
    return release ? { ...each, version: release.version, dependencies: release.dependencies } : each;
  });
  const changes = repo.changes.filter(
    (change) => plan.waiting.includes(change.id) || !published.includes(change.package),
  );
  return { packages, changes };
}

/** The git tags for what went out. */
function tags(plan, published) {
  return plan.releases
    .filter(({ name }) => published.includes(name))
    .map(({ name, version }) => `${name}@${version}`);
}

module.exports = { afterTrain, tags };
