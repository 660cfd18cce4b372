const DIVISIONS = ["civil", "criminal", "family", "youth"];

function register(entries) {
  const ids = new Set();
  return entries.map((entry) => {
    if (ids.has(entry.id)) throw new Error(`${entry.id} is registered twice`);
    ids.add(entry.id);
    if (new URL(entry.url).protocol !== "https:") throw new Error(`${entry.id} must use https`);
    if (!entry.secret) throw new Error(`${entry.id} has no secret`);
    for (const division of entry.divisions) {
      if (division !== "*" && !DIVISIONS.includes(division)) {
        throw new Error(`${entry.id} asks for the unknown division ${division}`);
      }
    }
    return { active: true, accredited: false, ...entry };
  });
}

function wants(subscriber, event) {
  const { active, divisions } = subscriber;
  return active && (divisions.includes("*") || divisions.includes(event.division));
}

module.exports = { register, wants };
