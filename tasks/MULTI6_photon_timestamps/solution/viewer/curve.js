«% extends "workspace/viewer/curve.js" %»
«% block curve %»
function sources(events) {
  return [...new Set(events.map((event) => event.source))].sort((a, b) => (a < b ? -1 : 1));
}

function lightCurve(events, source, start, widthNs, count) {
  const sums = new Array(count).fill(0);
  const width = BigInt(widthNs);
  for (const event of events) {
    const after = event.t - start«" - 1n" if edge == "earlier_bin" else ""»;
    if (event.source !== source || !Number.isFinite(event.flux) || after < 0n) continue;
    if (after / width < count«" && after % width !== 0n" if edge == "neither" else ""») sums[after / width] += event.flux;
  }
  return sums;
}
«% endblock %»
