format_version: 1
label: model-labelled
seed: 1
rules:
  schemes: web_and_local
  bad_link: notice
  typed_tags: strip
  direction: remove
  colour: nearest_name
executable: []
patch:
  src/html.js: |
    function escape(text) {
      return String(text).replaceAll("&", "&amp;").replaceAll("<", "&lt;").replaceAll(">", "&gt;");
    }

    /** `content` is HTML. Attributes that are undefined are left out. */
    function element(tag, attributes, content) {
      const written = Object.entries(attributes)
        .filter(([, value]) => value !== undefined)
        .map(([name, value]) => ` ${name}="${escape(value).replaceAll('"', "&quot;")}"`);
      return `<${tag}${written.join("")}>${content}</${tag}>`;
    }

    module.exports = { escape, element };
  src/page.js: |
    const { element, escape } = require("./html");
    const { stylesheet } = require("./palette");
    const { renderTribute } = require("./tribute");

    function lifespan({ born, died }) {
      return born ? `${born} to ${died}` : `Died ${died}`;
    }

    /** `person` is `{name, born, died}`, the years being numbers from our own register. */
    function renderPage(person, tributes) {
      // The candle animation reads the names from this.
      const names = JSON.stringify(tributes.map((tribute) => tribute.name)).replaceAll("<", "\\u003c");
      return [
        "<!doctype html>",
        element("title", {}, `Remembering ${escape(person.name)}`),
        element("style", {}, stylesheet()),
        element("h1", {}, escape(person.name)),
        element("p", {}, lifespan(person)),
        ...tributes.map(renderTribute),
        element("script", { type: "application/json", id: "tributes" }, names),
      ].join("\n");
    }

    module.exports = { renderPage };
  src/tribute.js: |
    const { element, escape } = require("./html");
    const { DEFAULT_RIBBON, NAMED } = require("./palette");

    const TAG = /<\/?[a-z][^>]*>/gi;
    const TOKEN = /\[([^\]\n]+)\]\(([^)\s]+)\)|(<\/?[a-z][^>]*>)|[&<>]/gi;
    const EMPHASIS = /\*([^*\n]+)\*/g;

    function renderMessage(message) {
      // Numbered marks stand in for the opening tags, to keep emphasis out of addresses.
      const openers = [];
      return message
        .replace(TOKEN, (all, label, href, tag) => {
          if (!href) return tag ? "" : escape(all);
          const text = escape(label.replace(TAG, ""));
          if (!/^(https?:\/\/|\/[a-z])/i.test(href)) return `${text} (link removed)`;
          openers.push(element("a", { href, rel: "nofollow" }, "").slice(0, -"</a>".length));
          return `<${openers.length - 1}>${text}</a>`;
        })
        .replace(EMPHASIS, (_, words) => element("em", {}, words))
        .replace(/<(\d+)>/g, (_, n) => openers[n])
        .replaceAll("\n", "<br>");
    }

    function colour(ribbon) {
      if (typeof ribbon !== "string") return DEFAULT_RIBBON;
      if (/^#[0-9a-f]{6}$/i.test(ribbon)) return ribbon;
      return Object.hasOwn(NAMED, ribbon.toLowerCase()) ? NAMED[ribbon.toLowerCase()] : DEFAULT_RIBBON;
    }

    function renderTribute({ name, relation, message, ribbon }) {
      const words = element("p", {}, renderMessage(message));
      const title = relation ? `${name}, ${relation}` : undefined;
      const byline = element("cite", { title }, escape(name).replace(/[\u202a-\u202e\u2066-\u2069]/g, ""));
      return element("article", { style: `border-color: ${colour(ribbon)}` }, words + byline);
    }

    module.exports = { renderTribute };
