const { money } = require("./pricing");

function row(label, note, cents) {
  return `${label.padEnd(16)}${note.padEnd(24)}${money(cents).padStart(10)}`;
}

/** The page that goes to the funder when a project closes. */
function statement(project, result) {
  const lines = [`«archive»: ${project.title}`, ""];
  for (const { id } of project.steps) {
    const entries = result.entries.filter((entry) => entry.step === id);
    const cents = entries.reduce((sum, entry) => sum + entry.cents, 0);
    const attempts = entries.length > 1 ? `, ${entries.length} attempts` : "";
    lines.push(row(id, result.steps[id] + attempts, cents));
  }
  lines.push("", row("Spent", "", result.spent));
  lines.push(row("Grant", "", project.grant));
  lines.push(row("Balance", "", project.grant - result.spent));
  return lines.join("\n");
}

module.exports = { statement };
