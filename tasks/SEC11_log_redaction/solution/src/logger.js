«% extends "workspace/src/logger.js" %»
«% block imports %»
const { createRedactor } = require("./redact");
«% endblock %»
«% block setup %»
  const redact = createRedactor();

«% endblock %»
«% block line %»
        const line = { at: now(), level: name, message: redact(message) };
        write(JSON.stringify({ ...line, data: redact({ ...context, ...fields }, [fields]) }));
«% endblock %»
