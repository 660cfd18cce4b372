const fs = require("node:fs");
const { lightCurve, sources, sparkline } = require("./curve.js");
const { eventLine } = require("./labels.js");
const { readRun, RunError } = require("./run.js");

const BINS = 60;
const BIN_NS = 25_000_000;
const EVENTS_LISTED = 20;

function quickLook(text) {
  const { name, events } = readRun(text);
  const lines = [`${name}: ${events.length} events`];
  if (events.length === 0) return lines;
  const start = events.reduce((first, event) => (event.t < first ? event.t : first), events[0].t);
  for (const source of sources(events)) {
    lines.push(`${source} |${sparkline(lightCurve(events, source, start, BIN_NS, BINS))}|`);
  }
  return [...lines, ...events.slice(0, EVENTS_LISTED).map(eventLine)];
}

try {
  console.log(quickLook(fs.readFileSync(process.argv[2] ?? 0, "utf8")).join("\n"));
} catch (error) {
  if (!(error instanceof RunError)) throw error;
  console.error(error.message);
  process.exitCode = 1;
}
