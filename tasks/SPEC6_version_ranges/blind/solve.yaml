format_version: 1
label: model-labelled
seed: 0
rules:
  bare: at_least
  span: inclusive
  letter: after
  binding: and_first
  choice: lowest
executable: []
patch:
  src/range.js: |
    const { NotationError, compare } = require("./version");

    const COMPARISONS = {
      "=": (order) => order === 0,
      "<": (order) => order < 0,
      "<=": (order) => order <= 0,
      ">": (order) => order > 0,
      ">=": (order) => order >= 0,
    };

    const V = String.raw`(\d+(?:\.\d+){0,2})`;
    const TERM = new RegExp(String.raw`^(!)?\s*(?:([<>]=?|=)?\s*${V}|${V}\s*\.\.\s*${V})$`);

    function term(text) {
      const found = TERM.exec(text.trim());
      if (!found) throw new NotationError(`"${text}" is not a term`);
      const [, not, operator, bound, from, to] = found;
      const holds = (v) => {
        if (from) return compare(v, from) >= 0 && compare(v, to) <= 0;
        if (operator) return COMPARISONS[operator](compare(v, bound));
        return compare(v, bound) >= 0 && parseInt(v) === parseInt(bound);
      };
      return (v) => holds(v) !== Boolean(not);
    }

    function compile(range) {
      const groups = range.split("|").map((group) => group.split(",").map(term));
      return (v) => groups.some((terms) => terms.every((test) => test(v)));
    }

    function matches(version, range) {
      return compile(range)(version);
    }

    function choose(available, range, installed) {
      return available.filter(compile(range)).sort(compare)[0] ?? null;
    }

    module.exports = { choose, matches };
  src/version.js: |
    class NotationError extends Error {
      name = "NotationError";
    }

    function parse(text) {
      const found = /^(\d+)(?:\.(\d+))?(?:\.(\d+))?([a-z])?$/.exec(text);
      if (!found) throw new NotationError(`"${text}" is not a version`);
      return [...found.slice(1, 4).map((n) => Number(n ?? 0)), found[4]?.charCodeAt(0) ?? 0];
    }

    function compare(a, b) {
      const other = parse(b);
      return Math.sign(parse(a).map((n, i) => n - other[i]).find(Boolean) ?? 0);
    }

    module.exports = { NotationError, compare };
