const WIDTH = 40; // Many of our readers use a forty-cell display.

function wrap(text, first = "", rest = first) {
  const lines = [];
  for (const word of text.split(/\s+/)) {
    if (lines.length && lines.at(-1).length + 1 + word.length <= WIDTH) {
      lines[lines.length - 1] += ` ${word}`;
    } else {
      lines.push((lines.length ? rest : first) + word);
    }
  }
  return lines;
}

function section(repo, release) {
  const { version: old } = repo.packages.find(({ name }) => name === release.name);
  const notes = release.notes.length ? release.notes : ["No changes of its own."];
  return [
    ...wrap(`${release.name} ${release.version} (was ${old})`),
    ...notes.flatMap((note) => wrap(note, "- ", "  ")),
  ];
}

function thanks(repo, plan) {
  const aboard = repo.changes.filter(({ id }) => !plan.waiting.includes(id));
  const authors = [...new Set(aboard.map(({ author }) => author))].sort();
  return wrap(`Thanks to ${authors.join(", ")}.`);
}

/** The mail to the users' list. */
function announcement(repo, plan) {
  if (plan.releases.length === 0) return "No releases this time.";
  const blocks = [...plan.releases.map((release) => section(repo, release)), thanks(repo, plan)];
  if (plan.waiting.length) {
    blocks.push(wrap(`Still to come: ${plan.waiting.map((id) => `#${id}`).join(", ")}.`));
  }
  return blocks.map((lines) => lines.join("\n")).join("\n\n");
}

module.exports = { announcement, wrap };
