«% extends "workspace/viewer/labels.js" %»
«% block time %»
  const micros = «{"cut": "t", "half_up": "(t + 500n)", "half_even": "(t + 499n + ((t / 1000n) % 2n))"}[shown]» / 1000n;
  const clock = new Date(Number(micros / 1000n)).toISOString().slice(11, 23);
  return clock + String(micros % 1000n).padStart(3, "0");
«% endblock %»
