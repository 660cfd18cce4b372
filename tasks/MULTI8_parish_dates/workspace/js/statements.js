function literal(value) {
  if (value === null) return "NULL";
  return typeof value === "number" ? String(value) : `'${value.replaceAll("'", "''")}'`;
}

/** Replaces the volumes that the entries come from, in one transaction. */
function statements(entries) {
  const volumes = [...new Set(entries.map((entry) => entry.volume))];
  const lines = ["BEGIN;"];
  for (const volume of volumes) lines.push(`DELETE FROM entry WHERE volume = ${literal(volume)};`);
  for (const entry of entries) {
    const values = Object.values(entry).map(literal);
    lines.push(`INSERT INTO entry (${Object.keys(entry).join(", ")}) VALUES (${values.join(", ")});`);
  }
  return [...lines, "COMMIT;"];
}

module.exports = { statements };
