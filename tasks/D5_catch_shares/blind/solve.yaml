format_version: 1
label: model-labelled
seed: 2
rules:
  rate_day: landed
  round_at: note
  halves: down
  odd_cents: boat
  loss: boat_bears
executable: []
patch:
  src/money.js: |
    const DECIMALS = { EUR: 2, GBP: 2, NOK: 2, DKK: 2, ISK: 0 };

    /** An amount on paper, in the smallest unit of its currency. */
    function minorUnits(text, currency) {
      const decimals = DECIMALS[currency];
      if (!Object.hasOwn(DECIMALS, currency)) throw new RangeError(`unknown currency ${currency}`);
      const match = /^(\d+)(?:\.(\d+))?$/.exec(text);
      if (!match || (match[2] ?? "").length > decimals) {
        throw new RangeError(`${text} is not an amount in ${currency}`);
      }
      return Number(match[1] + (match[2] ?? "").padEnd(decimals, "0"));
    }

    function euros(cents) {
      const digits = String(Math.abs(cents)).padStart(3, "0");
      return `${cents < 0 ? "-" : ""}${digits.slice(0, -2)}.${digits.slice(-2)}`;
    }

    const sum = (numbers) => numbers.reduce((a, b) => a + b, 0);

    module.exports = { DECIMALS, minorUnits, euros, sum };
  src/settle.js: |
    const { DECIMALS, minorUnits, sum } = require("./money");

    function noteCents({ currency, lots }, landed, rates) {
      minorUnits("0", currency);
      const units = sum(lots.map((lot) => minorUnits(lot, currency)));
      if (currency === "EUR") return units;
      const day = Object.keys(rates[currency] ?? {}).filter((d) => d <= landed).sort().pop();
      if (!day) throw new RangeError(`no rate for ${currency}`);
      const [whole, part = ""] = rates[currency][day].split(".");
      return Number((BigInt(units) * BigInt(whole + part) * 100n) / 10n ** BigInt(part.length + DECIMALS[currency]));
    }

    const portion = (amount, n, d) => Number((BigInt(amount) * BigInt(n)) / BigInt(d));

    function settle(trip, rates) {
      const gross = sum(trip.notes.map((note) => noteCents(note, trip.landed, rates)));
      const expenses = sum(Object.values(trip.expenses).map((text) => minorUnits(text, "EUR")));
      const net = Math.max(0, gross - expenses);
      const pool = net - portion(net, Math.round(trip.boatPercent * 10000), 1000000);
      const quarters = sum(trip.crew.map((hand) => hand.shares * 4));
      const crew = Object.fromEntries(trip.crew.map(({ name, shares }) => [name, portion(pool, shares * 4, quarters)]));
      return { gross, expenses, boat: gross - expenses - sum(Object.values(crew)), crew, carried: 0 };
    }

    module.exports = { settle };
