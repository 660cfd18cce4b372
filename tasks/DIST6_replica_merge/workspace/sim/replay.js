"use strict";

const { readFileSync } = require("node:fs");
const { isDeepStrictEqual } = require("node:util");
const roster = require("../roster.json");
const { Island } = require("./island");

/** The burrows on which the tablets differ, each with every tablet's version. */
function disagreements(island) {
  const views = Object.entries(island.tablets).map(([device, tablet]) => [device, tablet.census()]);
  const names = new Set(views.flatMap(([, census]) => Object.keys(census)));
  return [...names]
    .sort()
    .map((name) => [name, views.map(([device, census]) => [device, census[name]])])
    .filter(([, versions]) => versions.some(([, one]) => !isDeepStrictEqual(one, versions[0][1])));
}

function main(path) {
  const { drift, steps } = JSON.parse(readFileSync(path, "utf8"));
  const island = new Island(roster, drift);
  for (const [method, ...args] of steps) island[method](...args);
  const found = disagreements(island);
  for (const [name, versions] of found) {
    console.log(name);
    for (const [device, version] of versions) {
      console.log(`  ${device.padEnd(10)} ${JSON.stringify(version) ?? "(not there)"}`);
    }
  }
  console.log(found.length ? `${found.length} burrows differ` : "all tablets agree");
  process.exitCode = found.length ? 1 : 0;
}

if (require.main === module) main(process.argv[2]);

module.exports = { disagreements };
