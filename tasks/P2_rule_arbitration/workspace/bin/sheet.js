#!/usr/bin/env node
const path = require("node:path");
const { isDay } = require("../src/days");
const { loadOrders, loadUsers } = require("../src/register");
const { sheet } = require("../src/sheet");

const day = process.argv[2];
if (!isDay(day)) {
  console.error("usage: sheet.js YYYY-MM-DD");
  process.exit(2);
}
const data = (name) => path.join(__dirname, "..", "data", name);
console.log(sheet(loadOrders(data("orders.json")), loadUsers(data("users.json")), day));
