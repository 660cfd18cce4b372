const fs = require("node:fs");
const path = require("node:path");
const { statements } = require("./statements.js");
const { readTranscript, TranscriptError } = require("./transcript.js");

try {
  const entries = process.argv
    .slice(2)
    .flatMap((file) => readTranscript(path.parse(file).name, fs.readFileSync(file, "utf8")));
  for (const entry of entries.filter(({ earliest }) => earliest === null)) {
    console.error(`${entry.volume}: cannot read the date "${entry.written}"`);
  }
  console.log(statements(entries).join("\n"));
} catch (error) {
  if (!(error instanceof TranscriptError)) throw error;
  console.error(error.message);
  process.exitCode = 1;
}
