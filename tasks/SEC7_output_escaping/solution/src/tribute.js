«% extends "workspace/src/tribute.js" %»
«% block imports %»
const { DEFAULT_RIBBON«", NAMED" if colour == "nearest_name" else ""» } = require("./palette");
«% endblock %»
«% block render %»
const ALLOWED = /^(«{"web_and_mail": "https?:\\/\\/|mailto:", "https_only": "https:\\/\\/", "web_and_local": "https?:\\/\\/|\\/[a-z]"}[schemes]»)/i;
const DIRECTION = /[\u202a-\u202e\u2066-\u2069]/g;

// Escaped text has no "<", so "<0>" can hold the place of a piece that is already HTML.
function renderLine(line) {
  const held = [];
  const hold = (html) => `<${held.push(html) - 1}>`;
  const emphasise = (html) => html.replace(EMPHASIS, (_, words) => element("em", {}, words));
  const pieces = line.split(LINK);
  let html = text(pieces[0]);
  for (let at = 1; at < pieces.length; at += 3) {
    const [label, href, after] = pieces.slice(at, at + 3);
    const shown = emphasise(text(label));
    const refused = «{"label": "shown", "source": "escape(`[${label}](${href})`)", "notice": "`${shown} (link removed)`"}[bad_link]»;
    html += hold(ALLOWED.test(href) ? element("a", { href, rel: "nofollow" }, shown) : refused) + text(after);
  }
  return emphasise(html).replace(/<(\d+)>/g, (_, index) => held[index]);
}

function text(typed) {
«% if typed_tags == "escape" %»
  return escape(typed);
«% elif typed_tags == "strip" %»
  return escape(typed.replace(/<\/?[a-z][^>]*>/gi, ""));
«% else %»
  return escape(typed).replace(/&lt;([ib])&gt;((?:(?!&lt;).)*)&lt;\/\1&gt;/g, "<$1>$2</$1>");
«% endif %»
}

function colour(ribbon) {
  if (!ribbon) return DEFAULT_RIBBON;
  if (/^#[0-9a-f]{6}$/i.test(ribbon)) return ribbon;
  return «{"default": "DEFAULT_RIBBON", "omit": "undefined",
    "nearest_name": "Object.hasOwn(NAMED, ribbon.toLowerCase()) ? NAMED[ribbon.toLowerCase()] : DEFAULT_RIBBON"}[colour]»;
}

function renderTribute({ name, relation, message, ribbon }) {
  const words = element("p", {}, message.split("\n").map(renderLine).join("<br>"));
  const title = relation ? `${name}, ${relation}` : undefined;
  const shown = «{"remove": 'escape(name).replace(DIRECTION, "")', "replace": 'escape(name).replace(DIRECTION, "\\ufffd")',
    "isolate": 'name.match(DIRECTION) ? element("bdi", {}, escape(name)) : escape(name)'}[direction]»;
  const border = colour(ribbon);
  const style = border && `border-color: ${border}`;
  return element("article", { style }, words + element("cite", { title }, shown));
}
«% endblock %»
