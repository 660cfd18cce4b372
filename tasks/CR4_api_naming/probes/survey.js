// Calls every exported function on each schedule, and notes every exported value.
const firing = require("/shared/workspace/src/firing.js");

exports.survey = (schedules, minute) => {
  const seen = { functions: {}, values: {}, frozen: Object.isFrozen(firing.constants) };
  for (const [name, exported] of Object.entries(firing)) {
    if (typeof exported !== "function") {
      seen.values[name] = exported;
      continue;
    }
    const use = (seen.functions[name] = { results: [], warnings: [], errors: [] });
    console.warn = (...words) => use.warnings.push(words.join(" "));
    for (const schedule of schedules) {
      try {
        use.results.push(exported(schedule, minute));
      } catch (error) {
        use.errors.push(error.message);
      }
    }
  }
  return seen;
};
