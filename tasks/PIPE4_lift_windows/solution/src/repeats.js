«% extends "workspace/src/repeats.js" %»
«% block filter %»
  #seen = new Set();

  isNew({ gate, boot, seq }) {
    const key = `${gate} ${boot} ${seq}`;
    return !this.#seen.has(key) && Boolean(this.#seen.add(key));
  }
«% endblock %»
