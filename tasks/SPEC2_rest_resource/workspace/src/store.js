/** Records of the form `{ version, value }`, where the value carries its `id`. */
class Store {
  #records = new Map();

  insert(fields) {
«% block id %»
    const id = this.#records.size + 1;
«% endblock %»
    this.#records.set(id, { version: 1, value: { id, ...fields } });
    return this.get(id);
  }

  get(id) {
    return structuredClone(this.#records.get(id));
  }

  values() {
    return [...this.#records.keys()].map((id) => this.get(id).value);
  }

  update(id, changes) {
    const { value } = this.#records.get(id);
«% block update %»
    this.#records.set(id, { value: { ...value, ...changes }, version: (value.version ?? 1) + 1 });
«% endblock %»
    return this.get(id);
  }

  remove(id) {
    this.#records.delete(id);
  }
«% block fields %»
«% endblock %»
}

module.exports = { Store };
