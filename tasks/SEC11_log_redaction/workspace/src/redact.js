«% block redact %»
const SECRET_KEYS = ["password", "token"];

function redact(fields) {
  for (const key of SECRET_KEYS) {
    if (key in fields) fields[key] = "xxx";
  }
  return fields;
}

module.exports = { redact };
«% endblock %»
