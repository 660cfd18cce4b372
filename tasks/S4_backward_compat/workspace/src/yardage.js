const MILLIMETRES = { knit: 18, purl: 19, "yarn-over": 14, none: 0 };
const CABLE_MILLIMETRES = 23;

/** Metres of each colour in one repeat of the chart. */
function yardage(chart) {
  const used = chart.palette.map(() => 0);
  for (const { stitch, colour } of chart.rows.flat()) {
    used[colour] += MILLIMETRES[stitch] ?? CABLE_MILLIMETRES;
  }
  return chart.palette.map((colour, index) => [colour, used[index] / 1000]);
}

module.exports = { yardage };
