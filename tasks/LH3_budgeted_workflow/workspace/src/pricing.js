/** What the farm charges for a job, in cents. */
function price(minutes, rate) {
«% block price %»
  return Math.round(minutes * rate);
«% endblock %»
}

function money(cents) {
  const sign = cents < 0 ? "-" : "";
  const whole = Math.floor(Math.abs(cents) / 100);
  return `${sign}${whole}.${String(Math.abs(cents) % 100).padStart(2, "0")}`;
}

module.exports = { money, price };
