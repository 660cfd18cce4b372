"use strict";

const { BadPlace } = require("./errors");

const KINDS = ["warning", "gauge", "forecast"];
const LONGEST_PLACE = 60;

/** "St. Mary's  Bridge" and "st-marys-bridge" are one place, and must be one entry. */
function slug(place) {
  const plain = place.normalize("NFKD").replace(/[\u0300-\u036f'’.]/g, "");
  const words = plain.toLowerCase().split(/[^a-z0-9]+/).filter(Boolean);
  const joined = words.join("-");
  if (!joined || joined.length > LONGEST_PLACE) throw new BadPlace(place);
  return joined;
}

function keyFor(kind, place) {
  if (!KINDS.includes(kind)) throw new RangeError(`no such kind: ${kind}`);
  return `${kind}:${slug(place)}`;
}

function splitKey(key) {
  const [kind, place] = key.split(":");
  return { kind, place };
}

module.exports = { KINDS, keyFor, slug, splitKey };
