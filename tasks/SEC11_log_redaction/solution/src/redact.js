«% extends "workspace/src/redact.js" %»
«% block redact %»
const PHONE = /(?<!\d)(?:\+44|0)((?: ?\d){10})(?!\d)/g;
const isSecret = (key) => /(password|token|pin|authorization)$/.test(key.toLowerCase().replace(/[-_]/g, ""));

function url(whole) {
  const [, scheme, authority, path, query] = /^(https?:\/\/)([^/?#]*)([^?#]*)([^#]*)/.exec(whole);
  return scheme + authority.split("@").at(-1)«{"drop_query": " + path", "origin_only": "", "mask_values": ' + path + query.replace(/=[^&]*/g, "=*")'}[urls]»;
}

function createRedactor() {
«% if phones == "pseudonym" %»
  const numbers = [];
«% endif %»
  function phone(_, spaced) {
    const digits = spaced.replaceAll(" ", "");
«% if phones == "pseudonym" %»
    if (!numbers.includes(digits)) numbers.push(digits);
«% endif %»
    return `[phone«{"last_three": " ...${digits.slice(-3)}", "whole": "", "pseudonym": " ${numbers.indexOf(digits) + 1}"}[phones]»]`;
  }

  function field(key, value, above) {
    if (isSecret(key)) return «{"mask": '"[redacted]"', "drop": "undefined", "length": 'typeof value === "string" ? `[${value.length} chars]` : "[redacted]"'}[secret_keys]»;
    if (["lat", "lon"].includes(key) && typeof value === "number") {
      return «{"two_decimals": "Math.round(value * 100) / 100", "truncate_one": "Math.trunc(value * 10) / 10", "remove": "null"}[positions]»;
    }
    return redact(value, above);
  }

  function redact(value, above = []) {
    if (typeof value === "string") return value.replace(/https?:\/\/\S*/g, url).replace(PHONE, phone);
    if (typeof value === "bigint") return String(value);
    if (value === null || typeof value !== "object" || value instanceof Date) return value;
    if (above.includes(value)) return "[circular]";
    const path = [...above, value];
    if (Array.isArray(value)) return value.map((item) => redact(item, path));
    const shown = value instanceof Error ? { name: value.name, «{"name_and_message": "message: value.message", "name_and_code": "code: value.code ?? null",
      "with_cause": "message: value.message, cause: value.cause"}[errors]» } : value;
    return Object.fromEntries(Object.entries(shown).map(([key, item]) => [key, field(key, item, path)]));
  }

  return redact;
}

module.exports = { createRedactor };
«% endblock %»
