// 2020. `now()` gives the local time on the farm, as YYYY-MM-DDTHH:MM.
function recorder(append, device, now) {
  let count = 0;
  function write(kind, fields) {
    const id = `${device}-${++count}`;
    append({ v: 2, id, kind, at: now(), ...fields });
    return id;
  }
  return {
    weigh: (animal, kg) => write("weigh", { animal, kg }),
    dose: (animal, product, withdrawal = null) => write("dose", { animal, product, withdrawal }),
    move: (animals, field) => write("move", { animals, field }),
    // The target is an event's id, or the seq of one from the old handheld.
    strike: (target) => write("strike", { target }),
  };
}

module.exports = { recorder };
