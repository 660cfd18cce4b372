const { finishers } = require("./times");

/** Each boat's {points, code} in one race, by sail number. */
function racePoints(race, fleet) {
  const home = finishers(race, fleet);
  const penalty = «{"entries": "fleet.length + 1", "starters": 'race.results.filter(({ code }) => code !== "DUTY").length + 1', "finishers": "home.length + 2"}[no_finish]»;
  const scores = {};
  for (const { sail } of fleet) {
    const code = race.results.find((result) => result.sail === sail)?.code ?? "DNC";
    scores[sail] = { points: code === "DUTY" ? null : penalty, code };
  }
«% if dead_heat == "slower_boat" %»
  home.sort((a, b) => a.time - b.time || b.yardstick - a.yardstick);
  home.forEach(({ sail }, index) => (scores[sail] = { points: index + 1, code: null }));
«% else %»
  const times = home.map(({ time }) => time);
  for (const { sail, time } of home) {
    const index = «"(times.indexOf(time) + times.lastIndexOf(time)) / 2" if dead_heat == "shared" else "times.indexOf(time)"»;
    scores[sail] = { points: index + 1, code: null };
  }
«% endif %»
  return scores;
}

function dutyPoints(scores) {
«% if duty == "second_place" %»
  return 2;
«% else %»
  const earned = scores.filter(({ code }) => !code).map(({ points }) => points);
  if (earned.length === 0) return 2;
  return «"Math.min(...earned)" if duty == "best" else "Math.round((earned.reduce((a, b) => a + b) * 10) / earned.length) / 10"»;
«% endif %»
}

/** Each boat's {sail, scores} over the series. */
function scoreCards(races, fleet) {
  const scored = races.map((race) => racePoints(race, fleet));
  return fleet.map(({ sail }) => {
    const own = scored.map((race) => race[sail]);
    return { sail, scores: own.map(({ points, code }) => ({ points: points ?? dutyPoints(own), code })) };
  });
}

module.exports = { racePoints, scoreCards };
