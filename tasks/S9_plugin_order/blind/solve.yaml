format_version: 1
label: model-labelled
seed: 2
rules:
  ties: name
  absent: error
  twice: error
  against_phase: phase_wins
  cycle: disable
  setup: skip_followers
executable: []
patch:
  src/host.js: |
    const { arrange } = require("./order");
    const { PluginError, complete } = require("./plugin");

    class Host {
      #plugins = [];

      use(plugin) {
        const full = complete(plugin);
        if (this.#plugins.some((p) => p.name === full.name)) throw new PluginError(`${full.name} is registered already`);
        this.#plugins.push(full);
        return this;
      }

      order() {
        return arrange(this.#plugins).map((plugin) => plugin.name);
      }

      async run(cues) {
        const ready = [], out = new Set(), errors = [];
        for (const plugin of arrange(this.#plugins)) {
          if (plugin.after.some((name) => out.has(name))) {
            out.add(plugin.name);
            continue;
          }
          try {
            await plugin.setup();
            ready.push(plugin);
          } catch {
            out.add(plugin.name);
          }
        }
        try {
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
        return cues;
      }
    }

    module.exports = { Host };
  src/order.js: |
    const { PHASES, PluginError } = require("./plugin");

    /** The plug-ins in the order in which they run. */
    function arrange(plugins) {
      for (const p of plugins) {
        for (const name of [...p.before, ...p.after]) {
          if (!plugins.some((o) => o.name === name)) throw new PluginError(`${p.name}: no plug-in ${name}`);
        }
      }
      const earlier = (p, among) =>
        among.filter((o) => o.phase === p.phase && (p.after.includes(o.name) || o.before.includes(p.name)));
      const onCycle = (p) => {
        const seen = new Set(earlier(p, plugins));
        for (const o of seen) earlier(o, plugins).forEach((each) => seen.add(each));
        return seen.has(p);
      };
      const left = plugins
        .filter((p) => !onCycle(p))
        .sort((a, b) => PHASES.indexOf(a.phase) - PHASES.indexOf(b.phase) || (a.name < b.name ? -1 : 1));
      const order = [];
      while (left.length) order.push(...left.splice(left.findIndex((p) => !earlier(p, left).length), 1));
      return order;
    }

    module.exports = { arrange };
