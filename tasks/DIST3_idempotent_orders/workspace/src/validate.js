"use strict";

const MOST_MEGALITRES = 40;
const FIELDS = ["turnout", "megalitres", "note"];

/** What is wrong with an order's body, or null. */
function faultOf(body) {
  if (typeof body !== "object" || body === null) return "body";
  const stray = Object.keys(body).find((field) => !FIELDS.includes(field));
  if (stray) return stray;
  if (!/^[A-Z]\d{1,3}$/.test(body.turnout)) return "turnout";
  const { megalitres } = body;
  if (typeof megalitres !== "number" || megalitres <= 0 || megalitres > MOST_MEGALITRES) {
    return "megalitres";
  }
  if (body.note !== undefined && typeof body.note !== "string") return "note";
  return null;
}

module.exports = { faultOf };
