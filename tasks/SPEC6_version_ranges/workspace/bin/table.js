// For people who write a sound project: which of our firmware does each range let in?
const { matches } = require("../src/range");
const { NotationError, compare } = require("../src/version");
const { firmware } = require("../roster.json");

const ranges = process.argv.slice(2);
try {
  console.log(["", ...ranges].join("\t"));
  for (const version of [...firmware].sort(compare)) {
    const marks = ranges.map((range) => (matches(version, range) ? "yes" : "-"));
    console.log([version, ...marks].join("\t"));
  }
} catch (error) {
  if (!(error instanceof NotationError)) throw error;
  console.error(error.message);
  process.exitCode = 1;
}
