«% extends "workspace/src/version.js" %»
«% block version %»
function parse(text) {
  const match = /^(\d+(?:\.\d+){0,2})([a-z]?)$/.exec(text);
  if (!match) throw new NotationError(`"${text}" is not a version`);
  const [major, minor = 0, patch = 0] = match[1].split(".").map(Number);
  return [major, minor, patch, «{"before": "match[2].charCodeAt(0) || 999", "after": "match[2].charCodeAt(0) || 0", "same": "0"}[letter]»];
}

function compare(a, b) {
  const other = parse(b);
  return Math.sign(parse(a).map((n, at) => n - other[at]).find(Boolean) ?? 0);
}

function startsWith(version, prefix) {
  return prefix.split(".").every((n, at) => Number(n) === parse(version)[at]);
}

module.exports = { NotationError, compare, startsWith };
«% endblock %»
