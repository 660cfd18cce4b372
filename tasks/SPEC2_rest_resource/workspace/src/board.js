/** Text for the screen in the kiln room, from the items of `GET /kilns` and `GET /firings`. */
function board(kilns, firings, now) {
  return kilns.map((kiln) => `${kiln.name.padEnd(14)}${activity(kiln, firings, now)}`).join("\n");
}

function activity(kiln, firings, now) {
  const next = firings.find((firing) => firing.kiln === kiln.id && firing.end > now);
  if (!next) return "nothing booked";
  const load = `${next.ref} (${next.potter}, ${next.peak} °C)`;
  return next.start <= now
    ? `firing ${load}, off in ${span(next.end - now)}`
    : `${load} in ${span(next.start - now)}`;
}

function span(minutes) {
  const hours = Math.floor(minutes / 60);
  return hours ? `${hours} h ${minutes % 60} min` : `${minutes} min`;
}

module.exports = { board };
