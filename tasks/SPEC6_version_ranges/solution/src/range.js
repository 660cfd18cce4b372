«% extends "workspace/src/range.js" %»
«% block imports %»
const { NotationError, compare, startsWith } = require("./version");
«% endblock %»
«% block range %»
const V = String.raw`(\d+(?:\.\d+){0,2})`;
const TERM = new RegExp(String.raw`^(!?)\s*(?:([<>]=?|=)\s*${V}|${V}(?:\s*\.\.\s*${V})?)$`);

function term(version, text) {
  const match = TERM.exec(text.trim());
  if (!match) throw new NotationError(`"${text}" is not a term`);
  const [, not, operator, bound, from, to] = match;
  let holds;
  if (operator) holds = COMPARISONS[operator](compare(version, bound));
  else if (to) holds = compare(version, from) >= 0 && «{"through_prefix": "(compare(version, to) <= 0 || startsWith(version, to))", "inclusive": "compare(version, to) <= 0", "exclusive": "compare(version, to) < 0"}[span]»;
  else holds = «{"prefix": "startsWith(version, from)", "exact": "compare(version, from) === 0", "at_least": 'compare(version, from) >= 0 && startsWith(version, from.split(".")[0])'}[bare]»;
  return holds !== Boolean(not);
}

function matches(version, range) {
«% if binding == "left_to_right" %»
  return `|${range}`.split(/(?=[,|])/).reduce((sofar, text) => {
    const holds = term(version, text.slice(1));
    return text[0] === "," ? sofar && holds : sofar || holds;
  }, false);
«% else %»
«% set outer, inner = [("|", "some"), (",", "every")][::1 if binding == "and_first" else -1] %»
  const parts = range.split("«outer[0]»").map((part) => part.split("«inner[0]»").map((text) => term(version, text)));
  return parts.«outer[1]»((part) => part.«inner[1]»(Boolean));
«% endif %»
}

function choose(available, range, installed) {
  const rising = available.filter((version) => matches(version, range)).sort(compare);
  const highest = rising.find((version) => compare(version, rising.at(-1)) === 0);
  return «{"highest": "highest", "lowest": "rising[0]", "stay": "rising.find((version) => compare(version, installed) >= 0) ?? highest"}[choice]» ?? null;
}
«% endblock %»
