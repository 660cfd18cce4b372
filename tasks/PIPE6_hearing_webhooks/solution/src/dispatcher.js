«% extends "workspace/src/dispatcher.js" %»
«% block delivery %»
  publish(event) {
«% if restricted == "withheld" %»
    if (event.restricted) return;
«% elif restricted == "redacted" %»
    if (event.restricted) event = { ...event, parties: [] };
«% endif %»
    for (const subscriber of this.#subscribers) {
      if (!wants(subscriber, event)«" || (event.restricted && !subscriber.accredited)" if restricted == "cleared_only" else ""») continue;
      const kept = this.#queues.get(subscriber.id)«{
        "every_event": "",
        "latest_only": ".filter((old) => old.hearing !== event.hearing)",
        "listed_and_latest": '.filter((old) => old.hearing !== event.hearing || old.type === "listed")',
      }[backlog]»;
      this.#queues.set(subscriber.id, [...kept, event]);
    }
  }

  async #send(subscriber, { headers, body }) {
    let { url } = subscriber;
    try {
      let answer = await this.#transport.post(url, headers, body);
«% if redirect != "failure" %»
      if (answer.status === 308 && new URL(answer.location).origin === new URL(url).origin) {
        url = answer.location;
        answer = await this.#transport.post(url, headers, body);
      }
«% endif %»
      return { url, status: answer.status };
    } catch {
      return { url, status: 0 };
    }
  }

  async #deliver(subscriber, now) {
    const queue = () => this.#queues.get(subscriber.id);
    while (queue().length) {
      const [event] = queue();
      const { url, status } = await this.#send(subscriber, request(subscriber, event, now));
      const delivered = (status >= 200 && status < 300)«{"any_2xx": "", "not_202": " && status !== 202", "also_409": " || status === 409"}[accepted]»;
«% if gone != "drop_event" %»
      if (status === 410) subscriber.active = false;
«% endif %»
«% if gone == "disable_and_drop" %»
      if (status === 410) queue().length = 0;
«% endif %»
      if (!delivered«" && status !== 410" if gone == "drop_event" else ""») return;
«% if redirect == "follow_and_keep" %»
      if (delivered) subscriber.url = url;
«% endif %»
      this.#queues.set(subscriber.id, queue().filter((other) => other !== event));
    }
  }
«% endblock %»
