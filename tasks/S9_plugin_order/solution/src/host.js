«% extends "workspace/src/host.js" %»
«% block imports %»
const { PluginError, complete } = require("./plugin");
«% endblock %»
«% block use %»
    const full = complete(plugin);
    const at = this.#plugins.findIndex(({ name }) => name === full.name);
    if (at === -1) this.#plugins.push(full);
«% if twice != "keep_first" %»
    else «"this.#plugins[at] = full" if twice == "replace" else "throw new PluginError(`${full.name} is registered already`)"»;
«% endif %»
«% endblock %»
«% block run %»
    const [ready, errors] = [[], []];
    try {
      for (const plugin of plugins) {
«% if setup == "skip_followers" %»
        const earlier = plugins.slice(0, plugins.indexOf(plugin));
        if (earlier.some((p) => !ready.includes(p) && plugin.after.includes(p.name))) continue;
«% endif %»
        try {
          await plugin.setup();
          ready.push(plugin);
        } catch (error) {
          «"throw error" if setup == "abort" else "continue"»;
        }
      }
      for (const plugin of ready) cues = await plugin.transform(cues);
    } catch (error) {
      errors.push(error);
    }
    for (const plugin of ready.reverse()) {
      try {
        await plugin.teardown();
      } catch (error) {
        errors.push(error);
      }
    }
    if (errors.length) throw errors[0];
«% endblock %»
