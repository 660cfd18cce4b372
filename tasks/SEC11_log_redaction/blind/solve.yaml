format_version: 1
label: model-labelled
seed: 2
rules:
  secret_keys: mask
  phones: whole
  urls: origin_only
  positions: remove
  errors: with_cause
executable: []
patch:
  src/logger.js: |
    const { redact } = require("./redact");

    const LEVELS = ["debug", "info", "warn", "error"];

    /** `write` takes a line, and `now` gives a Date. */
    function createLogger({ write, now = () => new Date(), level = "info" }) {
      function withContext(context) {
        const logger = { child: (more) => withContext([...context, more]) };
        for (const name of LEVELS) {
          logger[name] = (message, fields = {}) => {
            if (LEVELS.indexOf(name) < LEVELS.indexOf(level)) return;
            try {
              const data = [...context, fields].reduce((all, part) => ({ ...all, ...redact(part) }), {});
              write(JSON.stringify({ at: now(), level: name, message: redact(message), data }));
            } catch {
              // Logging must never upset a call-out.
            }
          };
        }
        return logger;
      }
      return withContext([]);
    }

    module.exports = { createLogger };
  src/redact.js: |
    const SECRET = /(password|token|pin|authorization)$/;

    function text(value) {
      return value
        .replace(/(https?:\/\/)([^\s/?#]*)\S*/gi, (_, scheme, host) => scheme + host.split("@").pop())
        .replace(/(?<!\d)(?:\+44|0)(?: ?\d){10}(?!\d)/g, "[phone]");
    }

    function field(object, key, trail) {
      if (SECRET.test(key.toLowerCase().replace(/[-_]/g, ""))) return "[redacted]";
      try {
        return redact(object[key], trail, key === "lat" || key === "lon");
      } catch {
        return "[unreadable]";
      }
    }

    function redact(value, trail = [], position = false) {
      if (position && ["number", "bigint"].includes(typeof value)) return null;
      if (typeof value === "bigint") return text(String(value));
      if (typeof value === "string") return text(value);
      if (typeof value === "function") return undefined;
      if (value === null || typeof value !== "object") return value;
      if (trail.includes(value)) return "[circular]";
      const inner = [...trail, value];
      if (Array.isArray(value)) return value.map((item) => redact(item, inner, position));
      let keys = Object.keys(value);
      if (value instanceof Error) keys = ["name", "message", "cause"];
      else if (typeof value.toJSON === "function") return redact(value.toJSON(), inner, position);
      return Object.fromEntries(keys.map((key) => [key, field(value, key, inner)]));
    }

    module.exports = { redact };
