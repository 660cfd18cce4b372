/** One key a line: id, operator, secret in hex, and when it retires in Unix seconds, or "-". */
function parseKeys(text) {
  const keys = {};
  for (const [index, line] of text.split("\n").entries()) {
    if (!line.trim() || line.startsWith("#")) continue;
    const [id, operator, secret, retiredAt] = line.trim().split(/\s+/);
    if (!/^([0-9a-f]{2}){16,}$/.test(secret ?? "") || !/^(-|\d+)$/.test(retiredAt ?? "")) {
      throw new Error(`line ${index + 1} of the key file is not a key`);
    }
    keys[id] = {
      operator,
      secret: Buffer.from(secret, "hex"),
      retiredAt: retiredAt === "-" ? null : Number(retiredAt),
    };
  }
  return keys;
}

module.exports = { parseKeys };
