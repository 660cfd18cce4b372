format_version: 1
label: model-labelled
seed: 2
rules:
  even_rows: reversed
  short_rows: pad_left
  lost_colour: wrap
  extras: keep
  newer: refuse
  cables: refuse
executable: []
patch:
  src/chart.js: |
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
        this.rows.push(Array.from({ length: this.width }, () => ({ stitch: "knit", colour: 0 })));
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
  src/files.js: |
    const { Chart, ChartError } = require("./chart");

    function parse(text) {
      try {
        return JSON.parse(text) ?? {};
      } catch {
        throw new ChartError("not a chart file");
      }
    }

    function fromV3({ title, palette, rows, meta }) {
      const cells = rows.map((row) => row.map(([stitch, colour]) => ({ stitch, colour })));
      return { title, palette, rows: cells, meta };
    }

    function save({ title, palette, meta, rows }) {
      const pairs = rows.map((row) => row.map((cell) => [cell.stitch, cell.colour]));
      return JSON.stringify({ version: 3, title, palette, meta, rows: pairs });
    }

    const STITCH = { k: "knit", p: "purl", o: "yarn-over", ".": "none" };

    function cell(character, colour) {
      if (!Object.hasOwn(STITCH, character)) throw new ChartError(`unknown stitch ${character}`);
      return { stitch: STITCH[character], colour };
    }

    function fromV1({ name, lines, ...meta }) {
      const width = Math.max(...lines.map((line) => line.length));
      const rows = lines.map((line, i) =>
        [...(i % 2 ? [...line].reverse().join("") : line).padStart(width, ".")].map((c) => cell(c, 0)),
      );
      return { title: name, palette: ["#ffffff"], rows, meta };
    }

    function fromV2({ version, title, colours, width, cells, ...meta }) {
      if (!Number.isInteger(width) || width < 1 || cells.length % width) throw new ChartError("bad width");
      const rows = [];
      for (let i = 0; i < cells.length; i += width) {
        rows.push(cells.slice(i, i + width).map(([c, n]) => cell(c, n >= colours.length ? n % colours.length : n)));
      }
      return { title, palette: colours, rows, meta };
    }

    const READERS = new Map([[undefined, fromV1], [2, fromV2], ["2", fromV2], [3, fromV3]]);

    function open(text) {
      const file = parse(text);
      const read = READERS.get(file.version);
      if (!read) throw new ChartError("unknown version");
      try {
        return new Chart(read(file));
      } catch (error) {
        throw error instanceof ChartError ? error : new ChartError("not a chart file");
      }
    }

    function saveAsV2(chart) {
      const cells = chart.rows.flat().map(({ stitch, colour }) => {
        const character = Object.keys(STITCH).find((c) => STITCH[c] === stitch);
        if (!character) throw new ChartError("version 2 has no cables");
        return [character, colour];
      });
      return JSON.stringify({ version: 2, title: chart.title, colours: chart.palette, width: chart.width, cells });
    }

    module.exports = { open, save, saveAsV2 };
