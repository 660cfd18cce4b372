// A schedule is a list of segments {rate, to, hold}: degrees Celsius an hour, a target, and minutes.
const roomT = «ambient»;
const QI = 573;
const SAFE_RATE = 150;

function* legs(schedule) {
  let from = roomT;
  for (const { rate, to, hold = 0 } of schedule) {
    yield { from, to, rate, hold, ramp: (Math.abs(to - from) / rate) * 60 };
    from = to;
  }
}

function calc_all(schedule) {
  const all = [...legs(schedule)];
  return {
    max: Math.max(roomT, ...all.map((leg) => leg.to)),
    t: all.reduce((sum, leg) => sum + leg.ramp + leg.hold, 0),
    soak: all.reduce((sum, leg) => sum + leg.hold, 0),
  };
}

function tempAt(schedule, minute) {
  let last = roomT;
  for (const { from, to, ramp, hold } of legs(schedule)) {
    if (minute < ramp) return from + ((to - from) * minute) / ramp;
    if (minute <= ramp + hold) return to;
    minute -= ramp + hold;
    last = to;
  }
  return last;
}

// Pots crack if they are hurried through the quartz inversion, up or down.
function ok(schedule) {
  for (const { from, to, rate } of legs(schedule)) {
    if (Math.min(from, to) < QI && QI <= Math.max(from, to) && rate > SAFE_RATE) return 0;
  }
  return 1;
}

«% block exports %»
module.exports = { calc_all, tempAt, ok, roomT, QI };
«% endblock %»
