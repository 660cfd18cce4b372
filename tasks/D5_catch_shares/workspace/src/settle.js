const { minorUnits, sum } = require("./money");

function grossOf(trip) {
  const notes = trip.notes.map(({ currency, lots }) => {
    if (currency !== "EUR") throw new RangeError(`cannot settle a sale in ${currency}`);
    return sum(lots.map((lot) => minorUnits(lot, currency)));
  });
  return sum(notes);
}

function settle(trip, rates) {
  const gross = grossOf(trip);
  const expenses = sum(Object.values(trip.expenses).map((text) => minorUnits(text, "EUR")));
  const boat = Math.floor(((gross - expenses) * trip.boatPercent) / 100);
  const oneShare = (gross - expenses - boat) / sum(trip.crew.map((hand) => hand.shares));
  const crew = {};
  for (const { name, shares } of trip.crew) crew[name] = Math.round(oneShare * shares);
  return { gross, expenses, boat, crew, carried: 0 };
}

module.exports = { settle };
