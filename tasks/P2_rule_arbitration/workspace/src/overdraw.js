const { ruling } = require("./ruling");
const { setting } = require("./sheet");

const SECONDS_A_DAY = 86400;
const METER_TOLERANCE = 0.05;

/** Cubic metres taken above the allowance in one daily reading: {headgate, day, cubicMetres}. */
function excess(orders, user, reading) {
  const { cap, order } = ruling(orders, user, reading.day);
  const allowed = (setting(user, cap) * SECONDS_A_DAY) / 1000;
  const over = reading.cubicMetres > allowed * (1 + METER_TOLERANCE);
  return { order, cubicMetres: over ? Math.round(reading.cubicMetres - allowed) : 0 };
}

/** One case for each headgate and order breached, the gravest first. */
function docket(orders, users, readings) {
  const byHeadgate = new Map(users.map((user) => [user.headgate, user]));
  const cases = new Map();
  for (const reading of readings) {
    const user = byHeadgate.get(reading.headgate);
    if (!user) throw new RangeError(`no user at headgate ${reading.headgate}`);
    const { order, cubicMetres } = excess(orders, user, reading);
    if (cubicMetres === 0) continue;
    const key = `${user.headgate}/${order}`;
    if (!cases.has(key)) {
      cases.set(key, { headgate: user.headgate, order, days: [], cubicMetres: 0 });
    }
    cases.get(key).days.push(reading.day);
    cases.get(key).cubicMetres += cubicMetres;
  }
  return [...cases.values()].sort((a, b) => b.cubicMetres - a.cubicMetres);
}

module.exports = { docket };
