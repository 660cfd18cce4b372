/** Undo and redo, by keeping copies of the rows. Charts are small. */
class History {
  #chart;
  #past = [];
  #future = [];

  constructor(chart) {
    this.#chart = chart;
  }

  edit(change) {
    const before = structuredClone(this.#chart.rows);
    change(this.#chart);
    this.#past.push(before);
    this.#future = [];
  }

  undo() {
    return this.#move(this.#past, this.#future);
  }

  redo() {
    return this.#move(this.#future, this.#past);
  }

  #move(from, to) {
    if (from.length === 0) return false;
    to.push(this.#chart.rows);
    this.#chart.rows = from.pop();
    return true;
  }
}

module.exports = { History };
