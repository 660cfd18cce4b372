«% extends "workspace/src/areas.js" %»
«% block contains %»
  return outer === "" || `${inner}/`.startsWith(`${outer}/`);
«% endblock %»
