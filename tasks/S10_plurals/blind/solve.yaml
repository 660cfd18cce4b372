format_version: 1
label: model-labelled
seed: 0
rules:
  gap: fallback
  zero: zero_form
  fraction: rounded_up
  negative: other
  range: start
executable: []
patch:
  src/grammar.js: |
    function polish(n) {
      if (n === 1) return "one";
      return [2, 3, 4].includes(n % 10) && ![12, 13, 14].includes(n % 100) ? "few" : "many";
    }

    const LANGUAGES = {
      en: { point: ".", category: (n) => (n === 1 ? "one" : "other") },
      fr: { point: ",", category: (n) => (n < 2 ? "one" : "other") },
      pl: { point: ",", category: polish },
      cy: {
        point: ".",
        category: (n) => ({ 0: "zero", 1: "one", 2: "two", 3: "few", 6: "many" })[n] ?? "other",
      },
    };

    function grammarOf(locale) {
      return LANGUAGES[locale.split("-")[0]] ?? LANGUAGES.en;
    }

    module.exports = { grammarOf };
  src/translate.js: |
    const { grammarOf } = require("./grammar");

    class MessageError extends Error {
      name = "MessageError";
    }

    /** Where to look for a message: "fr-CA" gives fr-CA, fr, en. */
    function chain(locale) {
      return [...new Set([locale, locale.split("-")[0], "en"])];
    }

    function show(value, locale) {
      if (Array.isArray(value)) return value.map((end) => show(end, locale)).join("–");
      return typeof value === "number" ? String(value).replace(".", grammarOf(locale).point) : value;
    }

    function fill(text, values, locale) {
      return String(text).replace(/\{(\w+)\}/g, (_, name) => {
        if (values[name] === undefined) throw new MessageError(`no value for {${name}}`);
        return show(values[name], locale);
      });
    }

    function translate(catalogues, locale, key, values = {}) {
      let { count } = values;
      if (Array.isArray(count) && count[0] === count[1]) count = count[0];
      for (const name of chain(locale)) {
        let text = catalogues[name]?.[key];
        if (text && typeof text === "object") {
          if (count == null) throw new MessageError(`${key} needs a count`);
          const n = Array.isArray(count) ? count[0] : count;
          const category = n < 0 ? "other" : grammarOf(name).category(Math.ceil(n));
          text = (count === 0 ? text.zero : undefined) ?? text[category];
        }
        if (typeof text === "string") return fill(text, { ...values, count }, name);
      }
      throw new MessageError(`no message ${key}`);
    }

    module.exports = { MessageError, chain, translate };
