const FORM = /^(\d+)\.(\d+)\.(\d+)$/;

function isVersion(text) {
  return FORM.test(text);
}

function parts(version) {
  if (!isVersion(version)) throw new RangeError(`${version} is not a version`);
«% block parts %»
  return version.split(".");
«% endblock %»
}

/** Negative, zero or positive, as for sorting. */
function compare(a, b) {
  const [left, right] = [parts(a), parts(b)];
  const at = left.findIndex((part, index) => part !== right[index]);
  if (at === -1) return 0;
  return left[at] < right[at] ? -1 : 1;
}

/** Raises the "major", "minor" or "patch" number. */
function increment(version, which) {
  const [major, minor, patch] = parts(version).map(Number);
  const next = {
    major: [major + 1, 0, 0],
    minor: [major, minor + 1, 0],
    patch: [major, minor, patch + 1],
  };
  return next[which].join(".");
}

/** A range is an exact version, or one after `^` or `~`, with their usual meanings. */
function satisfies(version, range) {
  const least = range.replace(/^[~^]/, "");
  if (least === range) return compare(version, least) === 0;
  const narrow = range.startsWith("~") || least.startsWith("0.");
  const limit = increment(least, narrow ? "minor" : "major");
  return compare(version, least) >= 0 && compare(version, limit) < 0;
}

module.exports = { compare, increment, isVersion, satisfies };
