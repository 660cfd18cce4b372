const { scoreCards } = require("./points");
const { standings } = require("./series");
const { finishers } = require("./times");

function table(head, rows) {
  const line = (cells) => `| ${cells.join(" | ")} |`;
  return [line(head), line(head.map(() => "---")), ...rows.map(line)].join("\n");
}

function minutes(time) {
  return `${Math.floor(time / 60)}:${String(time % 60).padStart(2, "0")}`;
}

function raceSection(race, fleet) {
  const timed = finishers(race, fleet).map(({ sail, time }) => [sail, minutes(time)]);
  const coded = race.results.filter(({ code }) => code).map(({ sail, code }) => [sail, code]);
  return `## ${race.name}\n\n${table(["Sail", "Corrected"], [...timed, ...coded])}`;
}

function seriesSection({ races, fleet }) {
  const cards = scoreCards(races, fleet);
  const rows = standings(cards).map(({ sail, net }, index) => {
    const { scores } = cards.find((card) => card.sail === sail);
    const cells = scores.map(({ points, code }) => (code ? `${points} ${code}` : points));
    return [index + 1, sail, ...cells, net];
  });
  return table(["Place", "Sail", ...races.map((_, index) => `R${index + 1}`), "Net"], rows);
}

function page(season) {
  const races = season.races.map((race) => raceSection(race, season.fleet));
  return [`# ${season.name}`, seriesSection(season), ...races].join("\n\n");
}

module.exports = { page };
