const { RegistryError } = require("./registry");

async function depart(plan, registry) {
  const [out, failed, missing] = [[], [], []];
  for (const release of plan.releases) {
    if (missing.some((name) => name in release.dependencies)) {
      missing.push(release.name);
      continue;
    }
    try {
      await registry.publish(release);
      out.push(release);
    } catch (error) {
      if (!(error instanceof RegistryError)) throw error;
      failed.push(release.name);
«% if failure == "withdraw" %»
      for (const { name, version } of out.splice(0).reverse()) await registry.withdraw(name, version);
«% endif %»
      «"missing.push(release.name)" if failure == "independent" else "break"»;
    }
  }
  return { published: out.map(({ name }) => name), failed };
}

module.exports = { depart };
