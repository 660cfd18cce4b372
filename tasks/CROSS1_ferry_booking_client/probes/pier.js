// Runs one call of the client against scripted replies, and reports what it sent and gave.
const { createClient } = require("/shared/workspace/kiosk/client.js");

exports.visit = async (today, method, args, replies) => {
  const sent = [];
  const send = async ({ method, path, query, body }) => {
    sent.push({ method, path, query: query ?? {}, body: body ?? null });
    if (replies.length === 0) throw new Error("no carrier");
    return replies.shift();
  };
  try {
    return { sent, gave: await createClient(send, () => today)[method](...args) };
  } catch (error) {
    return { sent, gave: `${error.name} ${error.code}` };
  }
};
