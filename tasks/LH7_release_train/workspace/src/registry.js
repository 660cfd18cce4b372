const { satisfies } = require("./version");

class RegistryError extends Error {
  name = "RegistryError";
}

/** Refuses what the real registry refuses. It starts with each package's current version. */
class MemoryRegistry {
  #versions = new Map();

  constructor(repo) {
    for (const { name, version } of repo.packages) this.#versions.set(name, new Set([version]));
  }

  versionsOf(name) {
    return [...(this.#versions.get(name) ?? [])];
  }

  async publish({ name, version, dependencies }) {
    if (this.versionsOf(name).includes(version)) {
      throw new RegistryError(`${name} ${version} exists already`);
    }
    for (const [needed, range] of Object.entries(dependencies)) {
      if (!this.versionsOf(needed).some((each) => satisfies(each, range))) {
        throw new RegistryError(`${name} needs ${needed} ${range}, which nobody can install`);
      }
    }
    this.#versions.get(name).add(version);
  }

  async withdraw(name, version) {
    if (!this.#versions.get(name)?.delete(version)) {
      throw new RegistryError(`${name} ${version} is not published`);
    }
  }
}

module.exports = { MemoryRegistry, RegistryError };
