const { DISEASES } = require("./diseases");

class HttpError extends Error {
  constructor(status, message) {
    super(message);
    this.status = status;
  }
}

function demand(condition, message) {
  if (!condition) throw new HttpError(400, message);
}

function validateApiary(apiary) {
  demand(typeof apiary.name === "string" && apiary.name.trim(), "an apiary needs a name");
  demand(/^[A-Z]{2}\d{6}$/.test(apiary.gridRef), "a grid reference looks like SP123456");
  demand(Number.isInteger(apiary.colonies) && apiary.colonies >= 0, "colonies is a count");
}

function validateVisit(visit, today) {
  demand(/^\d{4}-\d\d-\d\d$/.test(visit.date), "a date looks like 2025-04-30");
  demand(visit.date <= today, "a visit cannot be in the future");
  demand(Array.isArray(visit.diseases), "diseases is a list");
  demand(visit.diseases.every((code) => Object.hasOwn(DISEASES, code)), "unknown disease");
}

module.exports = { HttpError, demand, validateApiary, validateVisit };
