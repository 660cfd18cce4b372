«% extends "workspace/src/money.js" %»
«% block units %»
  return Number(match[1] + (match[2] ?? "").padEnd(decimals, "0"));
«% endblock %»
