format_version: 1
label: model-labelled
seed: 1
rules:
  between: newest
  within: lower_cap
  variance: issuer_and_below
  emergency: voids_variances
  lapse: until_sunday
executable: []
patch:
  src/areas.js: |
    function contains(outer, inner) {
      return outer === "" || `${inner}/`.startsWith(`${outer}/`);
    }

    function depth(area) {
      return area === "" ? 0 : area.split("/").length;
    }

    function title(area) {
      const last = area.split("/").at(-1) || "statewide";
      return last.replace(/(^|-)(\w)/g, (_, dash, letter) => (dash ? " " : "") + letter.toUpperCase());
    }

    module.exports = { contains, depth, title };
  src/ruling.js: |
    const { contains } = require("./areas");
    const { addDays } = require("./days");
    const { ISSUERS } = require("./register");

    const compare = (a, b) => (a < b ? -1 : a > b ? 1 : 0);
    const strictest = (a, b) => a.cap - b.cap || compare(a.id, b.id);
    const sunday = (day) => addDays(day, (7 - new Date(day).getUTCDay()) % 7);

    /** The cap on one user's diversion on one day, and the order that sets it. */
    function ruling(orders, user, day) {
      const reaching = orders
        .filter((o) => contains(o.area, user.area) && [user.use, "any"].includes(o.use))
        .filter((o) => o.from <= day && (!o.until || day <= sunday(o.until)))
        .sort(strictest);
      const emergency = reaching.find((o) => o.emergency);
      const relief = emergency ? [] : user.variances.map((name) => ISSUERS.indexOf(name));
      const [ordinary] = ISSUERS.slice(0, Math.min(ISSUERS.length, ...relief))
        .map((issuer) => reaching.find((o) => !o.emergency && o.issuer === issuer))
        .filter(Boolean)
        .sort((a, b) => compare(b.issued, a.issued) || strictest(a, b));
      const order = emergency && !(ordinary?.cap < emergency.cap) ? emergency : ordinary;
      return order ? { cap: order.cap, order: order.id } : { cap: 100, order: null };
    }

    module.exports = { ruling };
