«% extends "workspace/src/runner.js" %»
«% block run %»
  const quote = (step) => price(step.minutes, step.rate);
  const open = () => steps.filter((step) => !(step.id in status));
  const met = (step, id) =>
    status[id] === "done"«{"blocked": "", "run": ' || status[id] === "skipped"', "required_run": ' || (status[id] === "skipped" && !step.optional)'}[orphans]»;
  const rank = (step) => «{"listed": "steps.indexOf(step)", "cheapest": "quote(step)", "most_needed": "-steps.filter((other) => other.needs.includes(step.id)).length"}[pick]»;
  const next = () =>
    open()
      .filter((step) => step.needs.every((id) => met(step, id)))
      .sort((a, b) => rank(a) - rank(b))[0];
  const reserve = () => «{"own_quote": "0", "protect_required": "open().reduce((sum, step) => sum + (step.optional ? 0 : quote(step)), 0)", "keep_tenth": "project.grant / 10"}[optional]»;

  let failures = 0;
  for (let step; (step = next()); ) {
    if (step.optional && ledger.left < quote(step) + reserve()) {
      status[step.id] = "skipped";
      continue;
    }
«% if short != "overdraw" %»
    if (ledger.left < quote(step)) {
      status[step.id] = "unfunded";
      «"break" if short == "halt" else "continue"»;
    }
«% endif %»
    for (let n = 0; n < step.attempts && status[step.id] !== "done"; n++) {
      const { ok, minutes } = await farm.run(step.id);
      const cents = price(minutes, step.rate);
      if (!ok) failures++;
      ledger.charge(step.id, «{"full": "cents", "free_once": "!ok && failures === 1 ? 0 : cents", "half": "ok ? cents : Math.ceil(cents / 2)"}[failure]»);
      status[step.id] = ok ? "done" : "failed";
    }
  }
  for (const step of open()) status[step.id] = "blocked";
«% endblock %»
