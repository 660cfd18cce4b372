const { element, escape } = require("./html");
const { stylesheet } = require("./palette");
const { renderTribute } = require("./tribute");

function lifespan({ born, died }) {
  return born ? `${born} to ${died}` : `Died ${died}`;
}

/** `person` is `{name, born, died}`, the years being numbers from our own register. */
function renderPage(person, tributes) {
  // The candle animation reads the names from this.
«% block names %»
  const names = JSON.stringify(tributes.map((tribute) => tribute.name));
«% endblock %»
  return [
    "<!doctype html>",
«% block title %»
    element("title", {}, `Remembering ${person.name}`),
«% endblock %»
    element("style", {}, stylesheet()),
    element("h1", {}, escape(person.name)),
    element("p", {}, lifespan(person)),
    ...tributes.map(renderTribute),
    element("script", { type: "application/json", id: "tributes" }, names),
  ].join("\n");
}

module.exports = { renderPage };
