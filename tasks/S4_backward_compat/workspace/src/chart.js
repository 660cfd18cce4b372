const STITCHES = ["knit", "purl", "yarn-over", "none", "cable-front", "cable-back"];

class ChartError extends Error {
  name = "ChartError";
}

class Chart {
  /** `rows` holds cells of the form `{ stitch, colour }`, where `colour` indexes the palette. */
  constructor({ title, palette, rows, meta = {}, readOnly = false }) {
    Object.assign(this, { title, palette, rows, meta, readOnly });
    if (rows.length === 0) throw new ChartError("a chart needs a row");
    if (rows.some((row) => row.length !== this.width)) {
      throw new ChartError("the rows differ in width");
    }
    for (const cell of rows.flat()) this.#check(cell);
  }

  get width() {
    return this.rows[0].length;
  }

  /** Rows and columns count from 0 here. */
  paint(row, column, changes) {
    this.#requireWritable();
    const cell = this.rows[row]?.[column];
    if (!cell) throw new ChartError("no such cell");
    this.#check({ ...cell, ...changes });
    Object.assign(cell, changes);
  }

  addRow() {
    this.#requireWritable();
«% block row %»
    this.rows.push(new Array(this.width).fill({ stitch: "knit", colour: 0 }));
«% endblock %»
  }

  mirror() {
    this.#requireWritable();
    for (const row of this.rows) row.reverse();
  }

  #check({ stitch, colour }) {
    if (!STITCHES.includes(stitch)) throw new ChartError(`unknown stitch ${stitch}`);
    if (!(colour in this.palette)) throw new ChartError(`no colour ${colour} in the palette`);
  }

  #requireWritable() {
    if (this.readOnly) throw new ChartError("this chart is read-only");
  }
}

module.exports = { Chart, ChartError };
