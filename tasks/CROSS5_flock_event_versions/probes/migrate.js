const { upcast } = require("/shared/workspace/upcast/index.js");

exports.migrate = (log) => {
  const before = JSON.stringify(log);
  const events = upcast(log);
  return JSON.stringify(log) === before ? events : "the log was changed";
};
