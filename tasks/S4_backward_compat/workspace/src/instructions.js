const ABBREVIATIONS = {
  knit: "k",
  purl: "p",
  "yarn-over": "yo",
  "cable-front": "cf",
  "cable-back": "cb",
};

function runs(cells) {
  const found = [];
  for (const { stitch, colour } of cells) {
    const last = found.at(-1);
    if (last?.stitch === stitch && last.colour === colour) last.count++;
    else found.push({ stitch, colour, count: 1 });
  }
  return found;
}

/** Written instructions for knitting in the round, where every round is worked from the right. */
function instructions(chart) {
  const yarn = (colour) => (chart.palette.length > 1 ? ` in ${"ABCDEFGH"[colour]}` : "");
  return chart.rows.map((row, index) => {
    const worked = row.filter((cell) => cell.stitch !== "none").reverse();
    const steps = runs(worked).map((run) => ABBREVIATIONS[run.stitch] + run.count + yarn(run.colour));
    return `Round ${index + 1}: ${steps.join(", ")}.`;
  });
}

module.exports = { instructions };
