function timeLabel(t) {
«% block time %»
  const micros = String(Math.floor(Number(t) / 1000) % 1000).padStart(3, "0");
  return new Date(Number(t) / 1e6).toISOString().slice(11, 23) + micros;
«% endblock %»
}

function fluxLabel(flux) {
  if (Number.isFinite(flux)) return flux.toFixed(1);
  return flux === Infinity ? "saturated" : "no reading";
}

function eventLine(event) {
  return `${timeLabel(event.t)}  ${event.source}  ${fluxLabel(event.flux).padStart(10)}`;
}

module.exports = { timeLabel, fluxLabel, eventLine };
