function contains(outer, inner) {
«% block contains %»
  return inner.startsWith(outer);
«% endblock %»
}

function depth(area) {
  return area === "" ? 0 : area.split("/").length;
}

function title(area) {
  const last = area.split("/").at(-1) || "statewide";
  return last.replace(/(^|-)(\w)/g, (_, dash, letter) => (dash ? " " : "") + letter.toUpperCase());
}

module.exports = { contains, depth, title };
