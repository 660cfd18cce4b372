const { translate } = require("../src/translate");

const LOCALES = ["en", "cy", "pl"];
const catalogues = Object.fromEntries(LOCALES.map((name) => [name, require(`../locales/${name}`)]));
const [key, ...pairs] = process.argv.slice(2);

const values = Object.fromEntries(pairs.map((pair) => pair.split("=")));
if ("count" in values) values.count = JSON.parse(values.count);
for (const locale of LOCALES) console.log(translate(catalogues, locale, key, values));
