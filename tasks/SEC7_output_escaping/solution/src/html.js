«% extends "workspace/src/html.js" %»
«% block escape %»
  const entities = { "&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;" };
  return String(text).replace(/[&<>"]/g, (character) => entities[character]);
«% endblock %»
«% block attribute %»
    .map(([name, value]) => ` ${name}="${escape(value)}"`);
«% endblock %»
