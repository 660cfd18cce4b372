const { finishers } = require("./times");

const FEWEST_FINISHERS = 3;
const mean = (values) => values.reduce((a, b) => a + b) / values.length;

/** The yardstick at which each finisher would have matched the front two thirds of the race. */
function achieved(race, fleet) {
  const home = finishers(race, fleet);
  if (home.length < FEWEST_FINISHERS) return [];
  const front = home.slice(0, Math.ceil((home.length * 2) / 3));
  const standard = mean(front.map(({ time }) => time));
  return home.map(({ sail, yardstick, time }) => ({ sail, number: (yardstick * time) / standard }));
}

/** For each class, how many results we have and the yardstick that they suggest. */
function annualReturn({ races, fleet }) {
  const classOf = new Map(fleet.map((boat) => [boat.sail, boat.class]));
  const numbers = new Map();
  for (const { sail, number } of races.flatMap((race) => achieved(race, fleet))) {
    const name = classOf.get(sail);
    numbers.set(name, [...(numbers.get(name) ?? []), number]);
  }
  return [...numbers.keys()].sort().map((name) => ({
    class: name,
    results: numbers.get(name).length,
    suggested: Math.round(mean(numbers.get(name))),
  }));
}

module.exports = { annualReturn };
