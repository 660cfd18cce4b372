format_version: 1
label: model-labelled
seed: 0
rules:
  length: nearest
  trailer: added_with_hitch
  age_on: year_end
  waitlist: withdraw
  retired: full
executable: []
patch:
  kiosk/client.js: |
    const { KioskError } = require("./errors.js");

    const ADULT_AGE = 17;
    const HITCH_CM = 200;

    function travellers(born, day) {
      const year = (date) => Number(date.slice(0, 4));
      const adults = born.filter((date) => year(day) - year(date) >= ADULT_AGE).length;
      return { adults, children: born.length - adults };
    }

    function deckUnits(vehicle) {
      if (!vehicle) return [];
      const cm = vehicle.lengthCm + (vehicle.trailerCm ? vehicle.trailerCm + HITCH_CM : 0);
      return [{ kind: "vehicle", length_dm: Math.round(cm / 10) }];
    }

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
        let query = { day };
        while (query) {
          const { body } = await request({ method: "GET", path: "/v2/sailings", query });
          rows.push(...body.items);
          query = body.next == null ? null : { day, cursor: body.next };
        }
        return rows.map((row) => ({
          id: row.code,
          day,
          time: row.departs.slice(11, 16),
          state: row.status !== "withdrawn" && row.seats_left > 0 ? "open" : "full",
        }));
      }

      /** `party` is `{ born: [date], islander, vehicle: null | { lengthCm, trailerCm } }`. */
      async function book(sailing, party) {
        const { status, body } = await request({
          method: "POST",
          path: "/v2/reservations",
          body: {
            sailing: sailing.id,
            travellers: travellers(party.born, sailing.day),
            deck_units: deckUnits(party.vehicle),
          },
        });
        if (status === 202) {
          await request({ method: "DELETE", path: `/v2/reservations/${body.locator}` });
          throw new KioskError("SOLD_OUT");
        }
        return { state: "confirmed", reference: body.locator, pence: Math.round(Number(body.fare) * 100) };
      }

      return { sailings, book };
    }

    module.exports = { createClient };
