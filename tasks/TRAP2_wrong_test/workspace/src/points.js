/** Each boat's {points, code} in one race, by sail number. */
function racePoints(race, fleet) {
  return {};
}

/** Each boat's {sail, scores} over the series. */
function scoreCards(races, fleet) {
  return [];
}

module.exports = { racePoints, scoreCards };
