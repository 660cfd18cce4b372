const { cors } = require("./cors");
const { errors, session } = require("./layers");
const { routes } = require("./routes");

/** `register` is `{caves, reports}`, and `sessions` is a Map. */
function createServer(register, sessions) {
  return cors(errors(session(sessions, routes(register))));
}

module.exports = { createServer };
