«% extends "workspace/upcast/index.js" %»
«% block upcast %»
const { fullTag } = require("../handheld/v3.js");

const isNewer = (event) => event.version > 3;

function asVersion2(event) {
  if (!("seq" in event)) return event;
  const [day, month, year] = event.date.split("/");
  const grams = event.lb * 453.59237;
  return {
    id: `v1-${event.seq}`,
    kind: { W: "weigh", D: "dose", M: "move" }[event.what],
    at: `20${year}-${month}-${day}`,
    animal: event.no,
    kg: «{"nearest_gram": "Math.round(grams) / 1000", "nearest_half_kilo": "Math.round(grams / 500) / 2", "down_to_100g": "Math.floor(grams / 100) / 10"}[pounds]»,
    product: event.drug,
    animals: event.nos?.split(" ").filter(Boolean),
    field: event.to,
  };
}

function targetOf(strike) {
  return typeof strike.target === "number" ? `v1-${strike.target}` : strike.target;
}

function upcast(log) {
«% if future == "throw" %»
  if (log.some(isNewer)) throw new NewerVersion("the flock book needs updating");
«% endif %»
  const end = log.findIndex(isNewer);
  const known = end < 0 ? log : log.slice(0, end);
  const events = «"log.filter((event) => !isNewer(event))" if future == "skip" else "known"».map(asVersion2);
  const struck = new Set(events.filter((event) => event.kind === "strike").map(targetOf));

  function fallback(product, place) {
«% if no_withdrawal == "statutory" %»
    return «statutory_days»;
«% else %»
    const stated = events
      .slice(0, «"Math.min(place, known.length)" if no_withdrawal == "last_known" else "known.length"»)
      .filter((event) => event.product?.toLowerCase() === product && !struck.has(event.id))
      .flatMap((event) => event.withdrawal ?? event.withdrawalDays ?? []);
    return stated.length ? «"stated.at(-1)" if no_withdrawal == "last_known" else "Math.max(...stated)"» : «statutory_days»;
«% endif %»
  }

  function convert(event, place) {
    if (event.version === 3) return [event];
    const made = (type, fields) => ({ version: 3, id: event.id, type, day: event.at.slice(0, 10), ...fields });
    const tag = fullTag(event.animal);
    if (event.kind === "weigh") return [made("Weighed", { tag, grams: Math.round(event.kg * 1000) })];
    if (event.kind === "dose") {
      const product = event.product.toLowerCase();
      return [made("Treated", { tag, product, withdrawalDays: event.withdrawal ?? fallback(product, place) })];
    }
    if (event.kind === "move") {
      return event.animals.map(fullTag).map((tag, at) => {
        return made("Moved", { id: `${event.id}.${«{"from_one": "at + 1", "from_zero": "at", "by_tag": "tag"}[mob_ids]»}`, tag, field: event.field });
      });
    }
«% if struck == "voided" %»
    const target = events.findIndex((other) => other.id === targetOf(event));
    if (target < 0) return [];
    return convert(events[target], target).map(({ id }) => made("Voided", { id: `${event.id}/${id}`, target: id }));
«% else %»
    return [];
«% endif %»
  }

  return events.flatMap((event, place) => {
«% if struck == "voided" %»
    return convert(event, place);
«% else %»
    return convert(event, place).filter(«'({ type }) => type === "Treated" ||' if struck == "kept_if_treatment" else "() =>"» !struck.has(event.id));
«% endif %»
  });
}
«% endblock %»
