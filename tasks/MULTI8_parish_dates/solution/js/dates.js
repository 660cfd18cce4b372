«% extends "workspace/js/dates.js" %»
«% block parse %»
const FORM = /^(abt )?(?:(?:(\d\d?) )?([a-z]+|\d+ber) )?(\d{4})(?:\/(\d\d?))?$/;

function monthOf(word) {
  if (/^(7|8|9|10)ber$/.test(word)) return parseInt(word, 10) + 2;
  return MONTHS.findIndex((name) => word === name || word === name.slice(0, 3)) + 1;
}

function parseDate(text) {
  const found = FORM.exec(text.trim().toLowerCase().replace(/\s+/g, " "));
  if (!found) return null;
  const [, about, dayText, monthText, yearText, double] = found;
  const month = monthText && monthOf(monthText);
  const day = dayText && Number(dayText);
  if (month === 0) return null;

  let first = Number(yearText);
  let last = first;
  const spring = first < 1752 && (month < 3 || (month === 3 && day < 25));
  if (double) {
    if (!spring || !String(first + 1).endsWith(double)) return null;
    last = first += 1;
  }
«% if old_style != "as_written" %»
  if (spring && !double) {
    last += 1;
    «"" if old_style == "next_year" else "if (month === 2 && day === 29) "»first = last;
  }
«% endif %»
  if (dayText && Number(iso(last, month, day).slice(8)) !== day) return null;

  const slack = about ? «slack» : 0;
«% if about == "whole_years" %»
  if (about) return { earliest: iso(first - slack, 1, 1), latest: iso(last + slack, 12, 31) };
«% endif %»
  const [years, months, days] = «"day ? [0, 0, slack] : month ? [0, slack, 0] : [slack, 0, 0]" if about == "by_precision" else "[slack, 0, 0]"»;
  return {
    earliest: iso(first - years, (month ?? 1) - months, (day ?? 1) - days),
    latest: day ? iso(last + years, month, day + days) : iso(last + years, (month ?? 12) + months + 1, 0),
  };
}
«% endblock %»
