const { contains } = require("./areas");
const { addDays } = require("./days");
const { ISSUERS } = require("./register");

const rank = (issuer) => ISSUERS.indexOf(issuer);
const compare = (a, b) => (a > b) - (a < b);
const best = (orders, key = () => 0) =>
  [...orders].sort((a, b) => key(a) - key(b) || a.cap - b.cap || compare(a.id, b.id))[0];

function inForce(order, day) {
  if (!order.until) return order.from <= day;
  const last = addDays(order.until, «{"last_day_counts": "0", "ends_that_morning": "-1", "until_sunday": "(7 - new Date(order.until).getUTCDay()) % 7"}[lapse]»);
  return order.from <= day && day <= last;
}

function ordinary(orders, variances) {
  const left = orders.filter((o) => !variances.some((by) => «{"any_order": "Boolean(by)", "own_issuer": "by === o.issuer", "issuer_and_below": "rank(by) <= rank(o.issuer)"}[variance]»));
  const voice = (o) => «{"named_use": 'Number(o.use === "any")', "later_issued": "-Date.parse(o.issued)", "lower_cap": "o.cap"}[within]»;
  const voices = ISSUERS.map((issuer) => best(left.filter((o) => o.issuer === issuer), voice));
  return best(voices.filter(Boolean), (o) => «{"strictest": "o.cap", "most_local": "-rank(o.issuer)", "newest": "-Date.parse(o.issued)"}[between]»);
}

/** The cap on one user's diversion on one day, and the order that sets it. */
function ruling(orders, user, day) {
  const reaching = orders.filter(
    (o) => contains(o.area, user.area) && [user.use, "any"].includes(o.use) && inForce(o, day),
  );
  const urgent = best(reaching.filter((o) => o.emergency));
  const usual = ordinary(reaching.filter((o) => !o.emergency), «"urgent ? [] : " if emergency == "voids_variances" else ""»user.variances);
  const order = «"urgent ?? usual" if emergency == "displaces_all" else "!urgent || usual?.cap < urgent.cap ? usual : urgent"»;
  return order ? { cap: order.cap, order: order.id } : { cap: 100, order: null };
}

module.exports = { ruling };
