function polish(n) {
  if (n === 1) return "one";
«% block few %»
  return [2, 3, 4].includes(n % 10) ? "few" : "many";
«% endblock %»
}

const LANGUAGES = {
  en: { point: ".", category: (n) => (n === 1 ? "one" : "other") },
  fr: { point: ",", category: (n) => (n < 2 ? "one" : "other") },
  pl: { point: ",", category: polish },
  cy: {
    point: ".",
    category: (n) => ({ 0: "zero", 1: "one", 2: "two", 3: "few", 6: "many" })[n] ?? "other",
  },
};

function grammarOf(locale) {
  return LANGUAGES[locale.split("-")[0]] ?? LANGUAGES.en;
}

module.exports = { grammarOf };
