«% extends "workspace/server/validate.py" %»
«% block readers %»
def match(pattern, text):
    if not (found := re.fullmatch(pattern, text, re.ASCII)):
        raise Invalid("format")
    return found.groups("0")


def read_ring(text):
    letters, digits = match(r"([A-Z]{1,3})(\d{1,6})", re.sub("[ .-]", "", text).upper())
    return letters«{"joined": "", "zero_padded": '.ljust(9 - len(digits), "0")', "dotted": '.ljust(9 - len(digits), ".")'}[ring]» + digits


def read_date(text, today):
    if date(*map(int, match(r"(\d{4})-(\d\d)-(\d\d)", text))).isoformat() > today:
        raise Invalid("future")
    return text


def is_late(ringed, today):
    ringed, today = date.fromisoformat(ringed), date.fromisoformat(today)
    return «{
      "after_days": "(today - ringed).days > %d" % late_days,
      "after_next_month": "(today.year - ringed.year) * 12 + today.month - ringed.month > 1",
      "after_january": "today > date(ringed.year + 1, 1, 31)"}[late]»


def read_weight(text):
    whole, decimals = match(r"(\d+)(?:[.,](\d+))?", text)
«% if fine_weight == "refuse" %»
    if len(decimals) > 1:
        raise Invalid("precision")
«% endif %»
    tenths = int(whole + decimals[0])«' + (decimals[1:2] >= "5")' if fine_weight == "half_up" else ""»
    if not tenths:
        raise Invalid("range")
    return tenths


def read_wing(text):
    return int(*match(r"(\d+)", text))
«% endblock %»
«% block measures %»
    record["date"] = field("date", lambda text: read_date(text, today))
    if record["date"] and is_late(record["date"], today):
        warnings["date"] = "late"
    record["weight_dg"] = field("weight", read_weight)
    chick = record["age"] == 1
    wing = record["wing_mm"] = «{"same_as_adults": "", "wing_optional": 'None if chick and not given("wing") else ', "wing_forbidden": "None if chick else "}[chicks]»field("wing", read_wing)
«% if chicks == "wing_forbidden" %»
    if chick and given("wing"):
        errors["wing"] = "forbidden"
«% endif %»
    if not chick and record["species"] and wing is not None:
        least, most = SPECIES[record["species"]]["wing"]
        notes = «{"error": "errors", "warning": "warnings", "warning_if_remeasured": 'warnings if given("remeasured") == "yes" else errors'}[odd_wing]»
        if not least <= wing <= most:
            notes["wing"] = "range"
«% endblock %»
