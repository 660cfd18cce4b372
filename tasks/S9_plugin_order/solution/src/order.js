«% extends "workspace/src/order.js" %»
«% block order %»
const { PHASES, PluginError } = require("./plugin");

/** The plug-ins in the order in which they run. */
function arrange(registered) {
  let plugins = [...registered];
  const here = (name) => plugins.some((plugin) => plugin.name === name);
  let pairs = plugins.flatMap(({ name, before, after }) => [
    ...before.map((other) => [name, other]),
    ...after.map((other) => [other, name]),
  ]);
«% if absent == "error" %»
  if (!pairs.flat().every(here)) throw new PluginError("a constraint names an absent plug-in");
«% elif absent == "disable" %»
  for (const _ of registered) plugins = plugins.filter((plugin) => plugin.after.every(here));
«% endif %»
  pairs = pairs.filter((pair) => pair.every(here));

  const phase = new Map(plugins.map((plugin) => [plugin.name, PHASES.indexOf(plugin.phase)]));
  const backwards = ([first, second]) => phase.get(first) > phase.get(second);
«% if against_phase == "error" %»
  if (pairs.some(backwards)) throw new PluginError("a constraint goes against the phases");
«% elif against_phase == "phase_wins" %»
  pairs = pairs.filter((pair) => !backwards(pair));
«% else %»
  for (let pair; (pair = pairs.find(backwards)); ) phase.set(pair[1], phase.get(pair[0]));
«% endif %»

  const circular = pairs.filter(([first, second]) => reach(second, pairs).has(first));
«% if cycle == "error" %»
  if (circular.length) throw new PluginError("the constraints form a cycle");
«% elif cycle == "disable" %»
  plugins = plugins.filter(({ name }) => !circular.flat().includes(name));
«% else %»
  pairs = pairs.filter((pair) => !circular.includes(pair));
«% endif %»

«% if ties != "registered" %»
  plugins.sort((a, b) => «"(a.name < b.name ? -1 : 1)" if ties == "name" else "b.priority - a.priority"»);
«% endif %»
  plugins.sort((a, b) => phase.get(a.name) - phase.get(b.name));
  const order = [];
  const free = ({ name }) => !pairs.some(([first, second]) => second === name && here(first));
  while (plugins.length) order.push(...plugins.splice(plugins.findIndex(free), 1));
  return order;
}

function reach(start, pairs) {
  const found = new Set([start]);
  for (const name of found) {
    for (const [first, second] of pairs) if (first === name) found.add(second);
  }
  return found;
}
«% endblock %»
