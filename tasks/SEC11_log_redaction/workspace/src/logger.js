«% block imports %»
const { redact } = require("./redact");
«% endblock %»

const LEVELS = ["debug", "info", "warn", "error"];

/** `write` takes a line, and `now` gives a Date. */
function createLogger({ write, now = () => new Date(), level = "info" }) {
«% block setup %»
«% endblock %»
  function withContext(context) {
    const logger = { child: (more) => withContext({ ...context, ...more }) };
    for (const name of LEVELS) {
      logger[name] = (message, fields = {}) => {
        if (LEVELS.indexOf(name) < LEVELS.indexOf(level)) return;
«% block line %»
        const data = { ...context, ...redact(fields) };
        write(JSON.stringify({ at: now(), level: name, message, data }));
«% endblock %»
      };
    }
    return logger;
  }
  return withContext({});
}

module.exports = { createLogger };
