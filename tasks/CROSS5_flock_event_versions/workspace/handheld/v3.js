// 2025. `today()` gives YYYY-MM-DD.
const FLOCK_MARK = "UK0«flock»";

function fullTag(number) {
  return FLOCK_MARK + String(number).padStart(5, "0");
}

function recorder(append, device, today) {
  let count = 0;
  function write(type, fields) {
    const id = `${device}-${++count}`;
    append({ version: 3, id, type, day: today(), ...fields });
    return id;
  }
  return {
    weigh(tag, grams) {
      if (!Number.isInteger(grams)) throw new RangeError("weights are whole grams");
      return write("Weighed", { tag, grams });
    },
    treat(tag, product, withdrawalDays) {
      if (!Number.isInteger(withdrawalDays)) throw new RangeError("read the period off the bottle");
      return write("Treated", { tag, product: product.toLowerCase(), withdrawalDays });
    },
    move: (tag, field) => write("Moved", { tag, field }),
    cancel: (target) => write("Voided", { target }),
  };
}

module.exports = { recorder, fullTag };
