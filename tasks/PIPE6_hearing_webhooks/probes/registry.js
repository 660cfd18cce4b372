// Drives the dispatcher with a transport whose answers are scripted. Nothing touches a network.
const { Dispatcher } = require("/shared/workspace/src/dispatcher.js");

exports.play = async (subscribers, answers, steps) => {
  const requests = [];
  const post = async (url, headers, body) => {
    if (requests.push({ url, headers, body }) > 100) process.exit(1);
    const [status, location] = [answers[new URL(url).hostname]?.shift() ?? 200].flat();
    if (status === 0) throw new Error("connection refused");
    return { status, location };
  };
  const dispatcher = new Dispatcher(subscribers, { post });
  for (const step of steps) {
    if (typeof step === "number") await dispatcher.flush(step);
    else dispatcher.publish(step);
  }
  const state = ({ id, url, active }) => ({
    url,
    active,
    pending: dispatcher.pending(id),
    requests: requests.filter((request) => new URL(request.url).hostname === id),
  });
  return { firms: subscribers.map(state), requests: requests.length };
};
