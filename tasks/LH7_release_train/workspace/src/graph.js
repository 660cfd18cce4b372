/** Who depends on whom, by package name. */
class Graph {
  #needs = new Map();

  constructor(packages) {
    for (const { name, dependencies } of packages) this.#needs.set(name, Object.keys(dependencies));
  }

  dependenciesOf(name) {
    return this.#needs.get(name);
  }

  dependentsOf(name) {
    return [...this.#needs.keys()].filter((other) => this.#needs.get(other).includes(name));
  }

  /** All that can be reached from `name` in one or more steps. */
  reach(name, step) {
    const found = new Set(step(name));
    for (const next of found) step(next).forEach((each) => found.add(each));
    return found;
  }

  inCycles() {
    const below = (name) => this.dependenciesOf(name);
    return [...this.#needs.keys()].filter((name) => this.reach(name, below).has(name));
  }
}

module.exports = { Graph };
