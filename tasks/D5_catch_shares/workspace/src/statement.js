const fs = require("node:fs");
const rates = require("../rates.json");
const { euros } = require("./money");
const { settle } = require("./settle");

const result = settle(JSON.parse(fs.readFileSync(process.argv[2], "utf8")), rates);
const rows = [
  ["Gross", result.gross],
  ["Expenses", -result.expenses],
  ["Boat", result.boat],
  ...Object.entries(result.crew),
  ["Carried", result.carried],
];
for (const [label, cents] of rows) console.log(label.padEnd(12) + euros(cents).padStart(12));
