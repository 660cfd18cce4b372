const WIDTH = «width»;

function wrap(text) {
  const lines = [];
  for (const word of text.split(/\s+/)) {
    const fits = lines.length > 0 && lines.at(-1).length + 1 + word.length <= WIDTH;
    lines.push(fits ? `${lines.pop()} ${word}` : word);
  }
  return lines.join("\n");
}

module.exports = {
  name: "wrap",
  after: ["spelling"],
  transform: (cues) => cues.map((cue) => ({ ...cue, text: wrap(cue.text) })),
};
