function seconds(clock) {
  const match = /^(\d\d):([0-5]\d):([0-5]\d)$/.exec(clock);
  if (!match) throw new RangeError(`not a time: ${clock}`);
  return match.slice(1).reduce((total, part) => total * 60 + Number(part), 0);
}

function elapsed(start, finish) {
«% block elapsed %»
  return seconds(finish) - seconds(start);
«% endblock %»
}

function corrected(elapsedSeconds, yardstick) {
  return Math.round((elapsedSeconds * 1000) / yardstick);
}

/** The race's finishers as {sail, yardstick, time}, the best corrected time first. */
function finishers(race, fleet) {
  const finishOf = new Map(race.results.map((result) => [result.sail, result.finish]));
  return fleet
    .filter((boat) => finishOf.get(boat.sail))
    .map(({ sail, yardstick }) => {
      const time = corrected(elapsed(race.start, finishOf.get(sail)), yardstick);
      return { sail, yardstick, time };
    })
    .sort((a, b) => a.time - b.time);
}

module.exports = { seconds, elapsed, corrected, finishers };
