const { DECIMALS, minorUnits, sum } = require("./money");

const CENT = 1000000n; // Exact values are in millionths of a cent.
const total = (values) => values.reduce((a, b) => a + b, 0n);

function rate(rates, currency, day) {
  if (currency === "EUR") return CENT;
  const published = Object.keys(rates[currency] ?? {}).filter((d) => d <= day).sort().pop();
  if (!published) throw new RangeError(`no rate for ${currency} on ${day}`);
  const [whole, fraction = ""] = rates[currency][published].split(".");
  return BigInt(whole + fraction.padEnd(6, "0"));
}

function rounded(exact) {
«% if halves == "half_even" %»
  const cents = exact / CENT;
  return Number(2n * (exact % CENT) + (cents % 2n) > CENT ? cents + 1n : cents);
«% else %»
  return Number(«"(exact + CENT / 2n)" if halves == "half_up" else "exact"» / CENT);
«% endif %»
}

function grossOf(trip, rates) {
  const notes = trip.notes.map((note) =>
    note.lots.map((lot) => {
      const hundredths = minorUnits(lot, note.currency) * 10 ** (2 - DECIMALS[note.currency]);
      return BigInt(hundredths) * rate(rates, note.currency, «"note" if rate_day == "sold" else "trip"».«rate_day»);
    }),
  );
  return «{"lot": "sum(notes.flat().map(rounded))", "note": "sum(notes.map(total).map(rounded))", "trip": "rounded(total(notes.flat()))"}[round_at]»;
}

function settle(trip, rates) {
  const gross = grossOf(trip, rates);
  const expenses = sum(Object.values(trip.expenses).map((text) => minorUnits(text, "EUR")));
  const net = Math.max(gross - expenses, 0);
  const loss = Math.max(expenses - gross, 0);
  const carried = «{"boat_bears": "0", "carried": "loss", "half_carried": "Math.floor(loss / 2)"}[loss]»;
  let boat = Math.floor((net * trip.boatPercent) / 100);
  const quarters = sum(trip.crew.map((hand) => hand.shares * 4));
  const claim = (hand) => (net - boat) * hand.shares * 4;
  const crew = Object.fromEntries(trip.crew.map((hand) => [hand.name, Math.floor(claim(hand) / quarters)]));
  const left = net - boat - sum(Object.values(crew));
«% if odd_cents == "largest_remainder" %»
  const order = [...trip.crew].sort((a, b) => (claim(b) % quarters) - (claim(a) % quarters));
  for (const hand of order.slice(0, left)) crew[hand.name] += 1;
«% elif odd_cents == "skipper" %»
  crew[trip.crew.find((hand) => hand.skipper).name] += left;
«% else %»
  boat += left;
«% endif %»
  return { gross, expenses, boat: boat - loss + carried, crew, carried };
}

module.exports = { settle };
