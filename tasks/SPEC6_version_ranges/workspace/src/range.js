«% block imports %»
const { NotationError, compare } = require("./version");
«% endblock %»

const COMPARISONS = {
  "=": (order) => order === 0,
  "<": (order) => order < 0,
  "<=": (order) => order <= 0,
  ">": (order) => order > 0,
  ">=": (order) => order >= 0,
};

«% block range %»
function matches(version, range) {
  const [, operator, bound] = /^([<>]=?|=)(.*)$/.exec(range.trim()) ?? [];
  if (!operator) throw new NotationError(`"${range}" is not a range`);
  return COMPARISONS[operator](compare(version, bound.trim()));
}

function choose(available, range, installed) {
  return available.find((version) => matches(version, range)) ?? null;
}
«% endblock %»

module.exports = { choose, matches };
