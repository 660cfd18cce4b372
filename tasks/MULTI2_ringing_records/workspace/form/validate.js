const SPECIES = require("../species.json");

const AGES = ["1", "2", "3", "4", "5", "6"];

class Invalid extends Error {}

function readSpecies(text) {
  const code = text.toUpperCase();
  if (!Object.hasOwn(SPECIES, code)) throw new Invalid("unknown");
  return code;
}

function readAge(text) {
  if (!AGES.includes(text)) throw new Invalid("unknown");
  return Number(text);
}

«% block readers %»
function readRing(text) {
  if (!/^[a-z]+[ -]?\d+$/i.test(text)) throw new Invalid("format");
  return text;
}

function readDate(text, today) {
  if (Number.isNaN(Date.parse(text))) throw new Invalid("format");
  if (text > today) throw new Invalid("future");
  return text;
}

function readNumber(text) {
  const number = parseFloat(text);
  if (Number.isNaN(number)) throw new Invalid("format");
  return number;
}
«% endblock %»

function validate(entry, today) {
  const errors = {};
  const warnings = {};
  const given = (name) => (entry[name] ?? "").trim();
  const field = (name, read) => {
    try {
      if (!given(name)) throw new Invalid("required");
      return read(given(name));
    } catch (error) {
      if (!(error instanceof Invalid)) throw error;
      errors[name] = error.message;
      return null;
    }
  };

  const record = {
    ring: field("ring", readRing),
    species: field("species", readSpecies),
    age: field("age", readAge),
    date: field("date", (text) => readDate(text, today)),
  };
«% block measures %»
  record.weight_dg = field("weight", (text) => readNumber(text) * 10);
  record.wing_mm = field("wing", readNumber);
«% endblock %»
  return { record: Object.keys(errors).length ? null : record, errors, warnings };
}

module.exports = { validate };
