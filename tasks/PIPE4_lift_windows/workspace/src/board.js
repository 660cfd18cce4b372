const LEVELS = [
  [0.9, "long wait"],
  [0.6, "short wait"],
  [0, "no wait"],
];

function clock(seconds) {
  const two = (n) => String(Math.floor(n)).padStart(2, "0");
  return `${two(seconds / 3600)}:${two((seconds % 3600) / 60)}`;
}

/** Shows the newest window of each lift. */
class Board {
  #lifts;
  #newest = new Map();

  constructor(lifts) {
    this.#lifts = lifts;
  }

  update(result) {
    const shown = this.#newest.get(result.lift);
    if (!shown || shown.start <= result.start) this.#newest.set(result.lift, result);
  }

  lines() {
    return this.#lifts.map((lift) => {
      const result = this.#newest.get(lift.id);
      if (!result) return `${lift.id}: opens ${clock(lift.opensAt)}`;
      const seats = (lift.seatsPerHour * lift.windowSeconds) / 3600;
      const [, level] = LEVELS.find(([share]) => result.count >= share * seats);
      return `${lift.id}: ${level} (${result.count} from ${clock(result.start)})`;
    });
  }
}

module.exports = { Board };
