// Run before translations go to the signs.
const english = require("../locales/en");

const texts = (message) => (typeof message === "string" ? [message] : Object.values(message));
const names = (message) => texts(message).flatMap((text) => text.match(/\{\w+\}/g) ?? []);

for (const locale of process.argv.slice(2)) {
  for (const [key, message] of Object.entries(require(`../locales/${locale}`))) {
    const known = names(english[key] ?? message);
    const problems = names(message)
      .filter((name) => !known.includes(name))
      .map((name) => `uses ${name}, which the English does not`);
    if (typeof message !== "string" && !message.other) problems.push("has no `other` form");
    for (const problem of problems) console.log(`${locale}: ${key} ${problem}`);
    if (problems.length) process.exitCode = 1;
  }
}
