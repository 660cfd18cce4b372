«% extends "workspace/form/validate.js" %»
«% block readers %»
function match(pattern, text) {
  const found = pattern.exec(text);
  if (!found) throw new Invalid("format");
  return found.slice(1);
}

function readRing(text) {
  const [letters, digits] = match(/^([A-Z]{1,3})(\d{1,6})$/, text.replace(/[ .-]/g, "").toUpperCase());
  return letters«{"joined": "", "zero_padded": '.padEnd(9 - digits.length, "0")', "dotted": '.padEnd(9 - digits.length, ".")'}[ring]» + digits;
}

function readDate(text, today) {
  match(/^\d{4}-\d\d-\d\d$/, text);
  if (new Date(text).toJSON()?.slice(0, 10) !== text) throw new Invalid("format");
  if (text > today) throw new Invalid("future");
  return text;
}

function isLate(ringed, today) {
«% if late == "after_days" %»
  return Date.parse(today) - Date.parse(ringed) > «late_days» * 86400000;
«% elif late == "after_next_month" %»
  const month = (day) => day.slice(0, 4) * 12 + Number(day.slice(5, 7));
  return month(today) - month(ringed) > 1;
«% else %»
  return today > `${Number(ringed.slice(0, 4)) + 1}-01-31`;
«% endif %»
}

function readWeight(text) {
  const [whole, decimals = "0"] = match(/^(\d+)(?:[.,](\d+))?$/, text);
«% if fine_weight == "refuse" %»
  if (decimals.length > 1) throw new Invalid("precision");
«% endif %»
  const tenths = Number(whole + decimals[0])«' + (decimals[1] >= "5" ? 1 : 0)' if fine_weight == "half_up" else ""»;
  if (tenths === 0) throw new Invalid("range");
  return tenths;
}
«% endblock %»
«% block measures %»
  if (record.date && isLate(record.date, today)) warnings.date = "late";
  record.weight_dg = field("weight", readWeight);
  const chick = record.age === 1;
  const readWing = (text) => Number(match(/^(\d+)$/, text)[0]);
«% if chicks == "same_as_adults" %»
  record.wing_mm = field("wing", readWing);
«% elif chicks == "wing_optional" %»
  record.wing_mm = chick && !given("wing") ? null : field("wing", readWing);
«% else %»
  record.wing_mm = chick ? null : field("wing", readWing);
  if (chick && given("wing")) errors.wing = "forbidden";
«% endif %»
  if (!chick && record.species && record.wing_mm !== null) {
    const [least, most] = SPECIES[record.species].wing;
    const notes = «{"error": "errors", "warning": "warnings", "warning_if_remeasured": 'given("remeasured") === "yes" ? warnings : errors'}[odd_wing]»;
    if (record.wing_mm < least || record.wing_mm > most) notes.wing = "range";
  }
«% endblock %»
