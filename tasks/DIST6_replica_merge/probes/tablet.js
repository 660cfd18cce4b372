"use strict";

const { Replica } = require("/shared/workspace/src/replica.js");
const { Roster } = require("/shared/workspace/src/roster.js");

/** A new tablet for each order of arrival. A pair in place of a change is another's vector. */
exports.play = (roster, orders) =>
  orders.map((arrivals) => {
    const tablet = new Replica("tern", new Roster(roster), () => 0);
    for (const item of arrivals) {
      if (Array.isArray(item)) tablet.noteVector(...item);
      else tablet.receive(item);
    }
    const vector = Object.fromEntries(Object.entries(tablet.vector()).filter(([, n]) => n));
    return { census: tablet.census(), vector, offers: tablet.changesSince({}).length, stable: tablet.stable() };
  });
