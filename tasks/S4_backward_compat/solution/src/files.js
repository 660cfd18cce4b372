«% extends "workspace/src/files.js" %»
«% block formats %»
const OLD_STITCHES = { k: "knit", p: "purl", o: "yarn-over", ".": "none" };

function metaOf(fields) {
«% if extras == "prefixed" %»
  const kept = Object.entries(fields).filter(([name]) => name.startsWith("x-"));
  return Object.fromEntries(kept.map(([name, value]) => [name.slice(2), value]));
«% else %»
  return «"fields" if extras == "keep" else "{}"»;
«% endif %»
}

function fromV1({ name, lines, ...fields }) {
  if (!Array.isArray(lines)) throw new ChartError("not a chart file");
  const width = Math.max(...lines.map((line) => line.length));
  const rows = lines.map((line, index) => {
«% if even_rows != "as_drawn" %»
    if (index % 2) line = [...line].reverse()«'.map((c) => ({ k: "p", p: "k" })[c] ?? c)' if even_rows == "wrong_side" else ""».join("");
«% endif %»
    const left = «{"pad_right": "0", "pad_left": "width - line.length", "centre": "Math.floor((width - line.length) / 2)"}[short_rows]»;
    const padded = (".".repeat(left) + line).padEnd(width, ".");
    return [...padded].map((character) => ({ stitch: OLD_STITCHES[character], colour: 0 }));
  });
  return { title: name, palette: ["#ffffff"], rows, meta: metaOf(fields) };
}

function fromV2({ version, title, colours, width, cells, ...fields }) {
  if (cells.length % width !== 0) throw new ChartError("the last row is incomplete");
  const rows = [];
  cells.forEach(([character, index], at) => {
    const colour = index < colours.length ? index : «{"first": "0", "last": "colours.length - 1", "wrap": "index % colours.length"}[lost_colour]»;
    if (at % width === 0) rows.push([]);
    rows.at(-1).push({ stitch: OLD_STITCHES[character], colour });
  });
  return { title, palette: colours, rows, meta: metaOf(fields) };
}

function open(text) {
  const file = parse(text);
  if (file.version === undefined) return new Chart(fromV1(file));
  if (Number(file.version) === 2) return new Chart(fromV2(file));
  if (file.version === 3) return new Chart(fromV3(file));
«% if newer == "read_only" %»
  if (file.version > 3) return new Chart({ ...fromV3(file), readOnly: true });
«% elif newer == "min_reader" %»
  if (file.version > 3 && file.minReader <= 3) return new Chart(fromV3(file));
«% endif %»
  throw new ChartError(`cannot read version ${file.version}`);
}

function saveAsV2({ title, palette, width, rows }) {
  const characters = Object.fromEntries(Object.entries(OLD_STITCHES).map(([c, name]) => [name, c]));
«% if cables != "refuse" %»
  Object.assign(characters, { "cable-front": "k", "cable-back": "«"k" if cables == "knit" else "p"»" });
«% endif %»
  const cells = rows.flat().map(({ stitch, colour }) => {
    if (!characters[stitch]) throw new ChartError(`version 2 has no ${stitch}`);
    return [characters[stitch], colour];
  });
  return JSON.stringify({ version: 2, title, colours: palette, width, cells });
}
«% endblock %»
