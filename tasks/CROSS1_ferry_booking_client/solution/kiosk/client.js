«% extends "workspace/kiosk/client.js" %»
«% block methods %»
  async function sailings(day) {
    const board = [];
    for (let query = { day }; query; ) {
      const { body } = await request({ method: "GET", path: "/v2/sailings", query });
      for (const row of body.items) {
        let state = row.seats_left > 0 ? "open" : "full";
        if (row.status === "withdrawn") «"continue" if retired == "hidden" else "state = " ~ retired|json»;
        board.push({ id: row.code, day, time: row.departs.slice(11, 16), state });
      }
      query = body.next && { day, cursor: body.next };
    }
    return board;
  }

  function deckUnits(vehicle) {
    if (!vehicle) return [];
    const unit = (kind, cm) => ({ kind, length_dm: «{"nearest": "Math.round(cm / 10)", "down": "Math.floor(cm / 10)", "up": "Math.ceil(cm / 10)", "up_to_half_metre": "Math.ceil(cm / 50) * 5"}[length]» });
    const { lengthCm, trailerCm } = vehicle;
    if (!trailerCm) return [unit("vehicle", lengthCm)];
«% if trailer == "own_unit" %»
    return [unit("vehicle", lengthCm), unit("trailer", trailerCm)];
«% else %»
    return [unit("vehicle", lengthCm + trailerCm«" + " ~ hitch_cm if trailer == "added_with_hitch" else ""»)];
«% endif %»
  }

  async function book(sailing, party) {
    const day = «{"booking_day": "today()", "sailing_day": "sailing.day", "year_end": "`${sailing.day.slice(0, 4)}-12-31`", "new_year": "`${sailing.day.slice(0, 4)}-01-01`"}[age_on]»;
    const lastBirth = `${day.slice(0, 4) - «adult_age»}${day.slice(4)}`;
    const adults = party.born.filter((born) => born <= lastBirth).length;
    const { status, body } = await request({
      method: "POST",
      path: "/v2/reservations",
      body: {
        sailing: sailing.id,
        travellers: { adults, children: party.born.length - adults },
        deck_units: deckUnits(party.vehicle),
      },
    });
    const reference = body.locator;
    if (status === 201) return { state: "confirmed", reference, pence: Math.round(body.fare * 100) };
«% if waitlist != "withdraw" %»
    «"if (party.islander) " if waitlist == "islanders_only" else ""»return { state: "pending", reference, pence: 0 };
«% endif %»
«% if waitlist != "pending" %»
    await request({ method: "DELETE", path: `/v2/reservations/${reference}` });
    throw new KioskError("SOLD_OUT");
«% endif %»
  }
«% endblock %»
