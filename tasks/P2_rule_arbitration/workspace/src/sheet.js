const { title } = require("./areas");
const { addDays, weekday } = require("./days");
const { ruling } = require("./ruling");

// A gate is set in steps of half a litre a second, and never above what is allowed.
function setting(user, cap) {
  return Math.floor((user.entitlement * cap) / 50) / 2;
}

function line(orders, user, day) {
  const today = ruling(orders, user, day);
  const change = today.cap - ruling(orders, user, addDays(day, -1)).cap;
  return [
    String(user.headgate).padStart(5),
    `${setting(user, today.cap).toFixed(1)} l/s`.padStart(11),
    (today.order ?? "-").padEnd(6),
    change === 0 ? "" : change > 0 ? "OPEN UP" : "CLOSE DOWN",
  ]
    .join("  ")
    .trimEnd();
}

function sheet(orders, users, day) {
  const lines = [`${weekday(day)} ${day}`];
  for (const area of [...new Set(users.map((user) => user.area))].sort()) {
    const here = users.filter((user) => user.area === area);
    here.sort((a, b) => a.headgate - b.headgate);
    lines.push("", title(area), ...here.map((user) => line(orders, user, day)));
  }
  return lines.join("\n");
}

module.exports = { setting, sheet };
