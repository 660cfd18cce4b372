const PHASES = ["repair", "edit", "layout"];

class PluginError extends Error {
  name = "PluginError";
}

/** The plug-in, checked, with defaults filled in. */
function complete(plugin) {
  const full = {
    phase: "edit",
    before: [],
    after: [],
    priority: 0,
    setup() {},
    transform: (cues) => cues,
    teardown() {},
    ...plugin,
  };
  if (!/^[a-z][a-z0-9-]*$/.test(full.name ?? "")) throw new PluginError("a plug-in needs a name");
  if (!PHASES.includes(full.phase)) throw new PluginError(`${full.name}: no such phase`);
  return full;
}

module.exports = { PHASES, PluginError, complete };
