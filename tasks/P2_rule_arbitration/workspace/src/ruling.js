const { contains } = require("./areas");

/** The cap on one user's diversion on one day, and the order that sets it. */
function ruling(orders, user, day) {
  const order = orders.find(
    (o) => contains(o.area, user.area) && [user.use, "any"].includes(o.use) && o.from <= day,
  );
  return order ? { cap: order.cap, order: order.id } : { cap: 100, order: null };
}

module.exports = { ruling };
