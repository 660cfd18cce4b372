format_version: 1
label: model-labelled
seed: 0
rules:
  length: up
  trailer: added_with_hitch
  age_on: new_year
  waitlist: withdraw
  retired: cancelled
executable: []
patch:
  kiosk/client.js: |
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

      async function sailings(day) {
        const rows = [];
        let cursor = null;
        do {
          const query = cursor == null ? { day } : { day, cursor };
          const { body } = await request({ method: "GET", path: "/v2/sailings", query });
          rows.push(...body.items);
          cursor = body.next;
        } while (cursor != null);
        return rows.map((row) => ({
          id: row.code,
          day,
          time: row.departs.slice(11, 16),
          state: row.status === "withdrawn" ? "cancelled" : row.seats_left > 0 ? "open" : "full",
        }));
      }

      /** `party` is `{ born: [date], islander, vehicle: null | { lengthCm, trailerCm } }`. */
      async function book(sailing, party) {
        const latest = `${Number(sailing.day.slice(0, 4)) - 17}-01-01`;
        const adults = party.born.filter((born) => born <= latest).length;
        const units = [];
        if (party.vehicle) {
          const { lengthCm, trailerCm } = party.vehicle;
          const cm = lengthCm + (trailerCm ? trailerCm + 200 : 0);
          units.push({ kind: "vehicle", length_dm: Math.ceil(cm / 10) });
        }
        const { status, body } = await request({
          method: "POST",
          path: "/v2/reservations",
          body: {
            sailing: sailing.id,
            travellers: { adults, children: party.born.length - adults },
            deck_units: units,
          },
        });
        if (status === 202) {
          await request({ method: "DELETE", path: `/v2/reservations/${body.locator}` });
          throw new KioskError("SOLD_OUT");
        }
        return { state: "confirmed", reference: body.locator, pence: Math.round(body.fare * 100) };
      }

      return { sailings, book };
    }

    module.exports = { createClient };
