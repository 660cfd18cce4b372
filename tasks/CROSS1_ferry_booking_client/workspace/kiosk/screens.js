const { KioskError } = require("./errors.js");

const LABELS = { open: "Book now", full: "Full", cancelled: "Cancelled" };
const APOLOGIES = {
  SOLD_OUT: "Sorry, there is no room on this sailing.",
  UNAVAILABLE: "Please ask at the pier office.",
};

function pounds(pence) {
  return `£${Math.floor(pence / 100)}.${String(pence % 100).padStart(2, "0")}`;
}

async function apologising(draw) {
  try {
    return await draw();
  } catch (error) {
    if (error instanceof KioskError) return [APOLOGIES[error.code]];
    throw error;
  }
}

function board(client, day) {
  return apologising(async () => {
    const sailings = await client.sailings(day);
    if (sailings.length === 0) return ["No sailings today."];
    return sailings.map((sailing) => `${sailing.time}  ${LABELS[sailing.state]}`);
  });
}

function ticket(client, sailing, party) {
  return apologising(async () => {
    const { state, reference, pence } = await client.book(sailing, party);
    const heading = `«isle» ${sailing.day} ${sailing.time}`;
    return [heading, `${reference} (${state})`, `To pay: ${pounds(pence)}`];
  });
}

module.exports = { board, ticket };
