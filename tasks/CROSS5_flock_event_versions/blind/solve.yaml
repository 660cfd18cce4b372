format_version: 1
label: model-labelled
seed: 1
rules:
  pounds: nearest_half_kilo
  mob_ids: from_one
  no_withdrawal: longest_known
  struck: voided
  future: stop
executable: []
patch:
  upcast/index.js: |
    const { fullTag } = require("../handheld/v3.js");

    class NewerVersion extends Error {
      name = "NewerVersion";
    }

    function upcast(log) {
      const out = [];
      const became = new Map();
      for (const raw of log) {
        if ((raw.version ?? raw.v) > 3) break;
        const events = raw.version === 3 ? [{ ...raw }] : convert(raw, became);
        became.set(raw.id ?? `v1-${raw.seq}`, events);
        out.push(...events);
      }
      const voided = new Set(out.filter((e) => e.type === "Voided").map((e) => e.target));
      const doses = out.filter((e) => e.type === "Treated");
      const longest = new Map();
      for (const { id, product, withdrawalDays } of doses) {
        const key = product.toLowerCase();
        if (withdrawalDays != null && !voided.has(id)) longest.set(key, Math.max(longest.get(key) ?? 0, withdrawalDays));
      }
      for (const dose of doses) dose.withdrawalDays ??= longest.get(dose.product) ?? 42;
      return out;
    }

    function convert(e, became) {
      const old = e.v !== 2;
      const id = old ? `v1-${e.seq}` : e.id;
      const day = old ? "20" + e.date.split("/").reverse().join("-") : e.at.slice(0, 10);
      const make = (id, type, fields) => ({ version: 3, id, type, day, ...fields });
      const tag = fullTag(e.no ?? e.animal);
      switch (e.what ?? e.kind) {
        case "W":
        case "weigh":
          return [make(id, "Weighed", { tag, grams: old ? Math.round((e.lb * 453.59237) / 500) * 500 : Math.round(e.kg * 1000) })];
        case "D":
        case "dose":
          return [make(id, "Treated", { tag, product: (e.drug ?? e.product).toLowerCase(), withdrawalDays: e.withdrawal })];
        case "M":
        case "move":
          return (old ? e.nos.split(" ").filter(Boolean) : e.animals).map((no, i) =>
            make(`${id}.${i + 1}`, "Moved", { tag: fullTag(no), field: e.to ?? e.field }),
          );
        default:
          return became
            .get(typeof e.target === "number" ? `v1-${e.target}` : e.target)
            .map((target) => make(`${id}/${target.id}`, "Voided", { target: target.id }));
      }
    }

    module.exports = { upcast, NewerVersion };
