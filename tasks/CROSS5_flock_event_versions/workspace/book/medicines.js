// The medicine book that the inspector asks for: one row for each product on each day.
function medicineBook(flock) {
  const rows = new Map();
  for (const sheep of flock.values()) {
    for (const { day, product } of sheep.treatments) {
      const key = `${day} ${product}`;
      if (!rows.has(key)) rows.set(key, { day, product, tags: [] });
      rows.get(key).tags.push(sheep.tag);
    }
  }
  return [...rows.keys()].sort().map((key) => rows.get(key));
}

function asCsv(rows) {
  const cell = (text) => `"${String(text).replaceAll('"', '""')}"`;
  const lines = rows.map(({ day, product, tags }) => [day, product, tags.length, tags.join(" ")]);
  const header = ["Date", "Product", "Animals", "Tags"];
  return [header, ...lines].map((cells) => cells.map(cell).join(",")).join("\n");
}

module.exports = { medicineBook, asCsv };
