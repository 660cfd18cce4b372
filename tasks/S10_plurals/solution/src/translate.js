«% extends "workspace/src/translate.js" %»
«% block translate %»
const CATEGORIES = ["zero", "one", "two", "few", "many", "other"];

function categoryOf(count, locale) {
  if (Array.isArray(count)) return «{"end": "categoryOf(count[1], locale)", "start": "categoryOf(count[0], locale)", "other": '"other"'}[range]»;
  if (count < 0) «{"absolute": "count = -count", "other": 'return "other"', "refuse": 'throw new MessageError("a negative count")'}[negative]»;
  if (!Number.isInteger(count)) «{"other": 'return "other"', "whole_part": "count = Math.floor(count)", "rounded_up": "count = Math.ceil(count)"}[fraction]»;
  return grammarOf(locale).category(count);
}

function textOf(catalogue, locale, key, count) {
  const forms = catalogue?.[key];
  if (typeof forms !== "object") return forms;
  if (count === undefined) throw new MessageError(`${key} needs a count`);
«% if zero != "ordinary" %»
  const nought = «"forms.zero" if zero == "zero_form" else "catalogue[`${key}.none`]"»;
  if (count === 0 && nought) return nought;
«% endif %»
  const category = categoryOf(count, locale);
  return «{"other": "forms[category] ?? forms.other", "fallback": "forms[category]", "nearest": "forms[CATEGORIES.slice(CATEGORIES.indexOf(category)).find((name) => name in forms)]"}[gap]»;
}

function translate(catalogues, locale, key, values = {}) {
  let { count } = values;
  if (Array.isArray(count) && count[0] === count[1]) [count] = count;
  for (const name of chain(locale)) {
    const text = textOf(catalogues[name], name, key, count);
    if (text !== undefined) return fill(text, { ...values, count }, name);
  }
  throw new MessageError(`no message ${key}`);
}
«% endblock %»
