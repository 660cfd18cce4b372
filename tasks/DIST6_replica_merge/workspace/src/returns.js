"use strict";

const BREEDING = new Set(["egg", "chick", "fledged", "failed"]);
const COLUMNS = ["plot", "species", "burrows", "breeding", "fledged", "productivity"];

/** One row for each plot and species. Productivity is chicks fledged for each breeding pair. */
function seasonReturn(census) {
  const rows = new Map();
  for (const { fields, stage, chicks } of Object.values(census)) {
    const { plot = "unplotted", species = "unknown" } = fields;
    const key = JSON.stringify([plot, species]);
    if (!rows.has(key)) rows.set(key, { plot, species, burrows: 0, breeding: 0, fledged: 0 });
    const row = rows.get(key);
    row.burrows += 1;
    if (BREEDING.has(stage)) row.breeding += 1;
    if (stage === "fledged") row.fledged += chicks;
  }
  return [...rows.keys()].sort().map((key) => {
    const row = rows.get(key);
    return { ...row, productivity: row.breeding ? (row.fledged / row.breeding).toFixed(2) : "" };
  });
}

function cell(value) {
  const text = String(value);
  return /[",\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}

function toCsv(rows) {
  const lines = [COLUMNS, ...rows.map((row) => COLUMNS.map((column) => row[column]))];
  return lines.map((line) => `${line.map(cell).join(",")}\n`).join("");
}

module.exports = { seasonReturn, toCsv };
