const { element, escape } = require("./html");
«% block imports %»
const { DEFAULT_RIBBON } = require("./palette");
«% endblock %»

const LINK = /\[([^\]]+)\]\(([^)\s]+)\)/g;
const EMPHASIS = /\*([^*]+)\*/g;

«% block render %»
function renderLine(line) {
  return escape(line)
    .replace(LINK, (_, label, href) => element("a", { href, rel: "nofollow" }, label))
    .replace(EMPHASIS, (_, words) => element("em", {}, words));
}

function renderTribute({ name, relation, message, ribbon }) {
  const words = element("p", {}, message.split("\n").map(renderLine).join("<br>"));
  const title = relation ? `${name}, ${relation}` : undefined;
  const byline = element("cite", { title }, name);
  return element("article", { style: `border-color: ${ribbon || DEFAULT_RIBBON}` }, words + byline);
}
«% endblock %»

module.exports = { renderTribute };
