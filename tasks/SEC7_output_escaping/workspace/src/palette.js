const DEFAULT_RIBBON = "«ribbon»";

// Also printed on the order of service, so change them with care.
const NAMED = {
  bluebell: "#6f7fc4",
  primrose: "#ede68a",
  moss: "#6b8e4e",
  rowan: "#b5402a",
};

function stylesheet() {
  const variables = Object.entries(NAMED).map(([name, hex]) => `--${name}: ${hex};`);
  return [
    `:root { ${variables.join(" ")} }`,
    "article { border-left: 6px solid; padding: 0 1em; margin: 2em 0; }",
    "a { color: var(--moss); }",
  ].join("\n");
}

module.exports = { DEFAULT_RIBBON, NAMED, stylesheet };
