const { KioskError } = require("./errors.js");

/**
 * `send({ method, path, query, body })` resolves to `{ status, body }`.
 * `today()` gives the date on the pier. All dates are YYYY-MM-DD.
 */
function createClient(send, today) {
  async function request(message) {
    let reply;
    try {
      reply = await send(message);
    } catch {
      throw new KioskError("UNAVAILABLE");
    }
    if (reply.status >= 400) {
      throw new KioskError(reply.status === 409 ? "SOLD_OUT" : "UNAVAILABLE");
    }
    return reply;
  }

«% block methods %»
  async function sailings(day) {
    const { body } = await request({ method: "GET", path: "/v1/timetable", query: { day } });
    return body.map((row) => ({ id: row.id, day, time: row.time, state: row.state }));
  }

  /** `party` is `{ born: [date], islander, vehicle: null | { lengthCm, trailerCm } }`. */
  async function book(sailing, party) {
    const { body } = await request({
      method: "POST",
      path: `/v1/timetable/${sailing.id}/book`,
      body: { ...party, booked: today() },
    });
    return { state: "confirmed", reference: body.reference, pence: body.pence };
  }
«% endblock %»

  return { sailings, book };
}

module.exports = { createClient };
