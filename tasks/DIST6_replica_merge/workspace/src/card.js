"use strict";

const FORMAT = 1;

/** A heading and then one change on each line, so that the app can append as it goes. */
function toCard(replica) {
  const heading = { format: FORMAT, device: replica.device };
  return [heading, ...replica.changesSince({})].map((line) => `${JSON.stringify(line)}\n`).join("");
}

function parseLines(text) {
  const lines = text.split("\n");
  lines.pop(); // Empty, or else a line that was cut short when the battery went.
  return lines.map((line, at) => {
    try {
      return JSON.parse(line);
    } catch {
      throw new SyntaxError(`line ${at + 1} of the card is damaged`);
    }
  });
}

/** Fills a new replica from its own card. Returns how many changes were read. */
function fromCard(replica, text) {
  const [heading, ...changes] = parseLines(text);
  if (heading?.format !== FORMAT) throw new RangeError("this is not a census card");
  if (heading.device !== replica.device) {
    throw new RangeError(`this card belongs to ${heading.device}`);
  }
  for (const change of changes) replica.receive(change);
  return changes.length;
}

module.exports = { fromCard, toCard };
