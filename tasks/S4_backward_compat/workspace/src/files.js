const { Chart, ChartError } = require("./chart");

function parse(text) {
  try {
    return JSON.parse(text) ?? {};
  } catch {
    throw new ChartError("not a chart file");
  }
}

function fromV3({ title, palette, rows, meta }) {
  const cells = rows.map((row) => row.map(([stitch, colour]) => ({ stitch, colour })));
  return { title, palette, rows: cells, meta };
}

function save({ title, palette, meta, rows }) {
  const pairs = rows.map((row) => row.map((cell) => [cell.stitch, cell.colour]));
  return JSON.stringify({ version: 3, title, palette, meta, rows: pairs });
}

«% block formats %»
function open(text) {
  const file = parse(text);
  if (file.version !== 3) throw new ChartError("not a version 3 chart");
  return new Chart(fromV3(file));
}

function saveAsV2(chart) {
  throw new Error("not written yet");
}
«% endblock %»

module.exports = { open, save, saveAsV2 };
