class NotationError extends Error {
  name = "NotationError";
}

«% block version %»
function parse(text) {
  if (!/^\d+(\.\d+)?$/.test(text)) throw new NotationError(`"${text}" is not a version`);
  return Number(text);
}

function compare(a, b) {
  return Math.sign(parse(a) - parse(b));
}

module.exports = { NotationError, compare };
«% endblock %»
