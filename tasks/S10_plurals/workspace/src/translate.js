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

«% block translate %»
function translate(catalogues, locale, key, values = {}) {
  const message = chain(locale)
    .map((name) => catalogues[name]?.[key])
    .find(Boolean);
  if (!message) throw new MessageError(`no message ${key}`);
  return fill(message, values, locale);
}
«% endblock %»

module.exports = { MessageError, chain, translate };
