const { Host } = require("/shared/workspace/src/host.js");

/** Runs a job. The log has `+a` for a's setup, its mark for its transform, and `-a` for its teardown. */
exports.play = async (descriptions) => {
  const [host, log] = [new Host(), []];
  for (const { breaks, mark, ...plugin } of descriptions) {
    const hook = (name, entry) => async (cues) => {
      log.push(entry);
      if (breaks === name) throw new Error(entry);
      return cues && [...cues, entry];
    };
    host.use({
      ...plugin,
      setup: hook("setup", `+${plugin.name}`),
      transform: hook("transform", mark ?? plugin.name),
      teardown: hook("teardown", `-${plugin.name}`),
    });
  }
  const order = host.order().join("");
  const result = await host.run([]).then((cues) => cues.join(""), (error) => `error ${error.message}`);
  return { order, result, log: log.join(" ") };
};
