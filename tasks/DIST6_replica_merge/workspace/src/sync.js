"use strict";

const BATCH_SIZE = «batch»; // What fits in one Bluetooth write.

/** Each tablet opens with a hello, and answers the other's with what that one lacks. */
function hello(replica) {
  return { type: "hello", device: replica.device, vector: replica.vector() };
}

function batches(changes) {
  const messages = [];
  for (let at = 0; at < changes.length; at += BATCH_SIZE) {
    messages.push({ type: "changes", changes: changes.slice(at, at + BATCH_SIZE) });
  }
  return messages;
}

/** Takes in one message, and returns the replies. */
function handle(replica, message) {
  switch (message.type) {
    case "hello":
      replica.noteVector(message.device, message.vector);
      return batches(replica.changesSince(message.vector));
    case "changes":
      for (const change of message.changes) replica.receive(change);
      return [];
    default:
      return []; // From a newer version of the app.
  }
}

module.exports = { BATCH_SIZE, handle, hello };
