function escape(text) {
«% block escape %»
  return String(text).replace("<", "&lt;").replace(">", "&gt;");
«% endblock %»
}

/** `content` is HTML. Attributes that are undefined are left out. */
function element(tag, attributes, content) {
  const written = Object.entries(attributes)
    .filter(([, value]) => value !== undefined)
«% block attribute %»
    .map(([name, value]) => ` ${name}="${value}"`);
«% endblock %»
  return `<${tag}${written.join("")}>${content}</${tag}>`;
}

module.exports = { escape, element };
