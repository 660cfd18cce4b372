const fs = require("node:fs/promises");

let file;
let spellings;

module.exports = {
  name: "spelling",
  async setup() {
    file = await fs.open(`${__dirname}/../spellings.json`);
    spellings = new Map(Object.entries(JSON.parse(await file.readFile("utf8"))));
  },
  transform(cues) {
    const respell = (text) => text.replace(/\w+/g, (word) => spellings.get(word) ?? word);
    return cues.map((cue) => ({ ...cue, text: respell(cue.text) }));
  },
  teardown: () => file.close(),
};
