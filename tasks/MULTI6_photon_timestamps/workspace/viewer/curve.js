«% block curve %»
function sources(events) {
  return [...new Set(events.map((event) => event.source))].sort();
}

function lightCurve(events, source, start, widthNs, count) {
  const sums = new Array(count).fill(0);
  for (const event of events) {
    const bin = Math.trunc(Number(event.t - start) / widthNs);
    if (event.source === source && bin >= 0 && bin < count) sums[bin] += event.flux;
  }
  return sums;
}
«% endblock %»

const BARS = " ▁▂▃▄▅▆▇█";

function sparkline(sums) {
  const top = Math.max(...sums);
  return sums.map((sum) => BARS[top > 0 && sum > 0 ? Math.ceil((sum / top) * 8) : 0]).join("");
}

module.exports = { sources, lightCurve, sparkline };
