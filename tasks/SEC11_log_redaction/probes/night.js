// Logs events through children of one logger. {$error}, {$loop} and {$twice} build what JSON cannot.
const { createLogger } = require("/shared/workspace/src/logger.js");

function build(_, value) {
  if (value?.$error) return Object.assign(new TypeError(value.$error.message), value.$error);
  if (value?.$twice) return [value.$twice, value.$twice];
  if (value?.$loop) return Object.assign(value.$loop, { self: value.$loop });
  return value;
}

exports.log = (events, showFields = false) => {
  const lines = [];
  const logger = createLogger({ write: (line) => lines.push(JSON.parse(line)) });
  const built = JSON.parse(JSON.stringify(events), build);
  for (const [message, fields, context] of built) logger.child(context ?? {}).info(message, fields);
  return showFields ? built : lines.map(({ message, data }) => [message, data]);
};
