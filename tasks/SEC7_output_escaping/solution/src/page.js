«% extends "workspace/src/page.js" %»
«% block names %»
  const names = JSON.stringify(tributes.map((tribute) => tribute.name)).replaceAll("<", "\\u003c");
«% endblock %»
«% block title %»
    element("title", {}, `Remembering ${escape(person.name)}`),
«% endblock %»
