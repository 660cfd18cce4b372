«% extends "workspace/src/grammar.js" %»
«% block few %»
  return [2, 3, 4].includes(n % 10) && ![12, 13, 14].includes(n % 100) ? "few" : "many";
«% endblock %»
