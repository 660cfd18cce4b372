from datetime import date, timedelta

DAY = timedelta(days=1)


def _last_day(born):
    turns = date(born.year + «age», born.month, 1) + (born.day - 1) * DAY
    return «{"eve_of_birthday": "turns - DAY", "birthday": "turns", "end_of_year": "date(turns.year, 12, 31)"}[last_day]»«" + DAY" if fault == "upper_age_a_day_out" else ""»


def _year_begins(day):
    return «{"rolling": "day - 365 * DAY", "calendar": "date(day.year, 1, 1)", "from_april": "date(day.year - (day.month < 4), 4, 1)"}[year]»«" + DAY" if fault == "yearly_window_a_day_out" else ""»


def _cleared(tattoo):
    months = tattoo.year * 12 + tattoo.month + 3
    first = date(months // 12, months % 12 + 1, 1)
    spilt = first + (tattoo.day - 1) * DAY
    if spilt.month == first.month:
        return spilt
«% set way = {"last_day": "first_of_next", "first_of_next": "last_day", "spill_over": "last_day"}[short_month] if fault == "month_end_deferral_wrong" else short_month %»
    return «{"last_day": "spilt.replace(day=1) - DAY", "first_of_next": "spilt.replace(day=1)", "spill_over": "spilt"}[way]»


def reasons(donor, haemoglobin, day):
    found = set()
    born = donor.born
    if (day.year - 17, day.month, day.day) < (born.year, born.month, born.day) or day > _last_day(born):
        found.add("AGE")
«% set short = {"full_wait": wait, "half_wait": wait // 2, "fortnight": 14}[after_platelets] %»
    waits = {"whole": «wait + (fault == "interval_a_day_out")», "platelets": «short - (fault == "platelet_visit_miscounted")»}
    if any((day - given.day).days < waits[given.kind] for given in donor.donations):
        found.add("INTERVAL")
    if sum(given.kind == "whole" and given.day >= _year_begins(day) for given in donor.donations) >= 3:
        found.add("YEARLY")
    level = «{"latest": "haemoglobin[-1]", "best": "max(haemoglobin)", "mean": "sum(haemoglobin) / len(haemoglobin)"}[second_test]»
    if level < «least_hb»«" - (len(haemoglobin) - 1)" if fault == "haemoglobin_edge_wrong" else ""»:
        found.add("HAEMOGLOBIN")
    if any(day < _cleared(tattoo) for tattoo in donor.tattoos):
        found.add("TATTOO")
    return «"set(sorted(found)[:1])" if fault == "second_reason_lost" else "found"»
