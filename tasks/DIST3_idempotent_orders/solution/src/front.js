«% extends "workspace/src/front.js" %»
«% block keyed %»
    const slot = JSON.stringify([request.farm, request.key«{"farm": "", "farm_and_turnout": ", request.body.turnout", "farm_and_handset": ", request.handset"}[scope]»]);
    const arrived = this.clock.now();
    const until = «"(Math.floor(arrived / 86_400_000) + 1) * 86_400_000" if expiry == "end_of_day" else "arrived + " ~ hours ~ " * 3_600_000"»;
    for (;;) {
      const { value: known, version = 0 } = (await this.store.get(slot)) ?? {};
      if (!known || (known.answer && arrived >= known.until)) {
        const order = { ref: randomUUID(), body: request.body, until };
        if (await this.store.putIf(slot, version, order)) return this.#carryOut(slot, request.farm, order);
        continue;
      }
«% if changed != "replay" %»
      if (["turnout", "megalitres"«', "note"' if changed == "reject" else ""»].some((field) => known.body[field] !== request.body[field])) {
        return { status: 422, body: { error: "key_reused" } };
      }
«% endif %»
      if (!known.answer) return «{"conflict": '{ status: 409, body: { error: "in_progress" } }', "accepted": "{ status: 202, body: { pending: true } }", "wait": "this.#awaitAnswer(slot)"}[in_flight]»;
      if (known.answer.status === UNKNOWN.status) {
«% if unknown == "freeze" %»
        return { status: 409, body: { error: "call_the_office" } };
«% else %»
        const order = { ...known, answer: null };
        if (!(await this.store.putIf(slot, version, order))) continue;
        return this.#carryOut(slot, request.farm, order«", await this.headworks.lookUp(order.ref)" if unknown == "ask_first" else ""»);
«% endif %»
      }
«% if expiry == "sliding" %»
      if (until > known.until && !(await this.store.putIf(slot, version, { ...known, until }))) continue;
«% endif %»
      return known.answer;
    }
  }

  async #carryOut(slot, farm, order, outcome) {
    const answer = outcome ? answerTo(outcome) : await this.#release(order.ref, farm, order.body);
    const forget = «{"remembered": "false", "forgotten": "answer.status === 403", "final_only": 'answer.body.error === "canal_full"'}[refusal]»;
    await this.store.put(slot, { ...order, answer, until: forget ? 0 : order.until });
    return answer;
  }
«% if in_flight == "wait" %»

  async #awaitAnswer(slot) {
    for (;;) {
      await this.clock.sleep(1000);
      const { answer } = (await this.store.get(slot)).value;
      if (answer) return answer;
    }
  }
«% endif %»
«% endblock %»
