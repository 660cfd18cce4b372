// 2016. There was only ever one of these, so a counter was enough.
function shortDate(date) {
  const parts = [date.getDate(), date.getMonth() + 1, date.getFullYear() % 100];
  return parts.map((part) => String(part).padStart(2, "0")).join("/");
}

function recorder(append, lastSeq, now) {
  let seq = lastSeq;
  const write = (what, fields) => append({ seq: ++seq, what, date: shortDate(now()), ...fields });
  return {
    weigh: (no, lb) => write("W", { no, lb }),
    dose: (no, drug) => write("D", { no, drug: drug.toUpperCase() }),
    move: (nos, to) => write("M", { nos: nos.join(" "), to }),
  };
}

module.exports = { recorder };
