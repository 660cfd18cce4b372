«% extends "workspace/src/store.js" %»
«% block id %»
    const id = ++this.#lastId;
«% endblock %»
«% block update %»
    const version = this.#records.get(id).version + 1;
    this.#records.set(id, { value: { ...value, ...changes }, version });
«% endblock %»
«% block fields %»

  #lastId = 0;
«% endblock %»
