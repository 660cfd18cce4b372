const DECIMALS = { EUR: 2, GBP: 2, NOK: 2, DKK: 2, ISK: 0 };

/** An amount on paper, in the smallest unit of its currency. */
function minorUnits(text, currency) {
  const decimals = DECIMALS[currency];
  if (decimals === undefined) throw new RangeError(`unknown currency ${currency}`);
  const match = /^(\d+)(?:\.(\d+))?$/.exec(text);
  if (!match || (match[2] ?? "").length > decimals) {
    throw new RangeError(`${text} is not an amount in ${currency}`);
  }
«% block units %»
  return Math.floor(Number(text) * 10 ** decimals);
«% endblock %»
}

function euros(cents) {
  const digits = String(Math.abs(cents)).padStart(3, "0");
  return `${cents < 0 ? "-" : ""}${digits.slice(0, -2)}.${digits.slice(-2)}`;
}

const sum = (numbers) => numbers.reduce((a, b) => a + b, 0);

module.exports = { DECIMALS, minorUnits, euros, sum };
