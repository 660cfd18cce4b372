const { open, save, saveAsV2 } = require("/shared/workspace/src/files.js");

const SIGNS = { knit: "k", purl: "p", "yarn-over": "o", none: "." };

/** Opens a file, perhaps does something with it, and reports on the chart as it is then saved. */
exports.play = (file, action) => {
  const chart = open(JSON.stringify(file));
  if (action === "paint") {
    chart.addRow();
    chart.rows.forEach((_, row) => chart.paint(row, 0, { stitch: "yarn-over" }));
  }
  const v2 = action === "export" ? JSON.parse(saveAsV2(chart)) : null;
  const saved = JSON.parse(save(chart));
  return {
    ...saved,
    v2,
    readOnly: chart.readOnly,
    drawn: saved.rows.map((row) => row.map(([stitch]) => SIGNS[stitch] ?? "x").join("")),
    colours: saved.rows.flat().map(([, colour]) => colour),
  };
};
