«% block order %»
const { PHASES } = require("./plugin");

/** The plug-ins in the order in which they run. */
function arrange(plugins) {
  return [...plugins].sort((a, b) => {
    if (a.after.includes(b.name)) return 1;
    if (b.after.includes(a.name)) return -1;
    return PHASES.indexOf(a.phase) - PHASES.indexOf(b.phase);
  });
}
«% endblock %»

module.exports = { arrange };
