«% extends "workspace/src/firing.js" %»
«% block exports %»
«% set summary, temperature = {"get_prefix": ["getFiringSummary", "getKilnTemperature"], "bare_noun": ["firingSummary", "kilnTemperature"], "compute_prefix": ["computeFiringSummary", "computeKilnTemperature"]}[getters] %»
«% set crack = {"is_prefix": "isQuartzCrackLikely", "has_prefix": "hasQuartzCrackRisk", "check_suffix": "risksQuartzCrack"}[predicates] %»
«% set heat, time = {"short_suffix": ["C", "Min"], "long_suffix": ["Celsius", "Minutes"], "in_suffix": ["DegC", "Mins"]}[units] %»
function «summary»(schedule) {
  const { max, t, soak } = calc_all(schedule);
  return { peak«heat»: max, duration«time»: t, hold«time»: soak };
}
«% if old_names == "warn_once" %»

function renamed(old, name) {
  let warned = false;
  return (...args) => {
    if (!warned) console.warn(`${old.name} is deprecated: use ${name}`);
    warned = true;
    return old(...args);
  };
}
«% elif old_names == "throw" %»

const renamed = (old, name) => () => {
  throw new Error(`${old.name} is gone: use ${name}`);
};
«% endif %»

module.exports = {
  «summary»,
  «temperature»: tempAt,
  «crack»: (schedule) => !ok(schedule),
  «{"upper_snake": "ROOM_TEMPERATURE: roomT, QUARTZ_INVERSION: QI", "pascal": "RoomTemperature: roomT, QuartzInversion: QI",
    "grouped": "constants: Object.freeze({ roomTemperature: roomT, quartzInversion: QI })"}[constants]»,
«% if old_names != "removed" %»
  calc_all: renamed(calc_all, "«summary»"),
  tempAt: renamed(tempAt, "«temperature»"),
  ok: renamed(ok, "«crack»"),
«% endif %»
};
«% endblock %»
