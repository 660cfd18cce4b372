const fs = require("node:fs");
const { ChartError } = require("../src/chart");
const { open } = require("../src/files");
const { instructions } = require("../src/instructions");
const { yardage } = require("../src/yardage");

try {
  const chart = open(fs.readFileSync(process.argv[2], "utf8"));
  console.log([chart.title, ...instructions(chart)].join("\n"));
  for (const [colour, metres] of yardage(chart)) console.log(`${colour}: ${metres} m a repeat`);
} catch (error) {
  if (!(error instanceof ChartError)) throw error;
  console.error(error.message);
  process.exitCode = 1;
}
