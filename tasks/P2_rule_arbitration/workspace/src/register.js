const fs = require("node:fs");
const { depth } = require("./areas");
const { isDay } = require("./days");

const ISSUERS = ["state", "basin", "district"];
const USES = ["orchard", "pasture", "vines", "row_crop"];

class RegisterError extends Error {}

function need(condition, who, what) {
  if (!condition) throw new RegisterError(`${who}: ${what}`);
}

function checkOrder(order) {
  need(ISSUERS.includes(order.issuer), order.id, "unknown issuer");
  need(depth(order.area) >= ISSUERS.indexOf(order.issuer), order.id, "area is beyond its issuer");
  need(order.use === "any" || USES.includes(order.use), order.id, "unknown use");
  need(Number.isInteger(order.cap) && order.cap >= 0 && order.cap <= 100, order.id, "bad cap");
  need(isDay(order.issued) && isDay(order.from), order.id, "bad date");
  need(!order.until || (isDay(order.until) && order.until > order.from), order.id, "bad end");
  return order;
}

function checkUser(user) {
  const who = `headgate ${user.headgate}`;
  need(depth(user.area) === 2, who, "must lie in a district");
  need(USES.includes(user.use), who, "unknown use");
  need(user.variances.every((issuer) => ISSUERS.includes(issuer)), who, "unknown authority");
  return user;
}

function loadOrders(file) {
  const orders = JSON.parse(fs.readFileSync(file, "utf8")).map(checkOrder);
  need(new Set(orders.map((order) => order.id)).size === orders.length, file, "an id is repeated");
  return orders;
}

function loadUsers(file) {
  return JSON.parse(fs.readFileSync(file, "utf8")).map(checkUser);
}

module.exports = { ISSUERS, RegisterError, checkOrder, loadOrders, loadUsers };
