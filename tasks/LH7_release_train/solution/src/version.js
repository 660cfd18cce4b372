«% extends "workspace/src/version.js" %»
«% block parts %»
  return version.split(".").map(Number);
«% endblock %»
