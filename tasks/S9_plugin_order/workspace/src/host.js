const { arrange } = require("./order");
«% block imports %»
const { complete } = require("./plugin");
«% endblock %»

class Host {
  #plugins = [];

  use(plugin) {
«% block use %»
    this.#plugins.push(complete(plugin));
«% endblock %»
    return this;
  }

  order() {
    return arrange(this.#plugins).map((plugin) => plugin.name);
  }

  async run(cues) {
    const plugins = arrange(this.#plugins);
«% block run %»
    for (const plugin of plugins) await plugin.setup();
    for (const plugin of plugins) cues = await plugin.transform(cues);
    for (const plugin of plugins) await plugin.teardown();
«% endblock %»
    return cues;
  }
}

module.exports = { Host };
