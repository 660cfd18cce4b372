const tenths = (value) => Math.round(value * 10) / 10;
const pointsOf = (scores) => scores.map(({ points }) => points);

function line({ sail, scores }) {
  const gross = tenths(pointsOf(scores).reduce((a, b) => a + b, 0));
  const discardable = «{"worst": "scores", "never_dsq": 'scores.filter(({ code }) => code !== "DSQ")', "never_last_race": "scores.slice(0, -1)"}[discard]»;
  const net = tenths(gross - (scores.length < 4 ? 0 : Math.max(0, ...pointsOf(discardable))));
  const tieBreak = «{"countback": "pointsOf(scores).sort((a, b) => a - b)", "last_race": "pointsOf(scores).reverse()", "gross": "[gross]"}[tie]»;
  return { row: { sail, gross, net }, key: [net, ...tieBreak] };
}

/** The series table, from the boats' score cards. */
function standings(cards) {
  return cards
    .map(line)
    .sort((a, b) => a.key.map((value, at) => value - b.key[at]).find(Boolean) ?? 0)
    .map(({ row }) => row);
}

module.exports = { standings };
