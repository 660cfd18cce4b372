«% extends "workspace/src/times.js" %»
«% block elapsed %»
  return (seconds(finish) - seconds(start) + 86400) % 86400;
«% endblock %»
