import re
from collections import Counter, defaultdict
from datetime import timedelta

from extract import keys
from extract.people import completed_years, district, surviving


def _usable(visits, records, study):
    visits = [v for v in visits if study.covers(v.day)«' and not v.diagnosis.startswith("F")' if psychiatric == "visit_dropped" else ""»]
    if withdrew := min((record.withdrew for record in records if record.withdrew), default=None):
        visits = «{"all_out": "[]", "earlier_visits": "[v for v in visits if v.day < withdrew]", "earlier_studies": "[v for v in visits if max(v.day, study.approved) < withdrew]"}[withdrawal]»
    return sorted(visits, key=lambda visit: visit.day)


def _age(years):
    if years >= «top_age»:
        return "«top_age»+"
«% if ages == "top_coded" %»
    return str(years)
«% else %»
«% set width = 5 if ages == "five_years" else 10 %»
    low = years - years % «width»
    return f"{low}-{low + «width - 1»}"
«% endif %»


def _area(name, populations):
«% if areas == "by_population" %»
    if populations.get(name, 0) >= «population»:
        return name
«% endif %»
    return «"name" if areas == "district" else 're.match("[A-Z]*", name)[0]'»


def _note(text, records):
«% if notes == "never" %»
    return None
«% else %»
    words = sorted({w for r in records for w in (r.given, r.family, r.number) if w}, key=len, reverse=True)
    pattern = re.compile(rf"(?<!\w)(?:{'|'.join(map(re.escape, words))})(?!\w)", re.IGNORECASE)
    return «'pattern.sub("[removed]", text) or None' if notes == "masked" else "text if text and not pattern.search(text) else None"»
«% endif %»


def build(source, study, secret):
    records, visits_of = defaultdict(list), defaultdict(list)
    for record in source.patients.values():
        records[surviving(source, record.number)].append(record)
    for visit in source.visits:
        visits_of[surviving(source, visit.number)].append(visit)
    scope = «{"study": "study.id", "sponsor": "study.sponsor", "study_and_year": 'f"{study.id}:{study.last_day.year}"'}[linkage]»
    people, released = [], {}
    for patient, own in records.items():
        if not (visits := _usable(visits_of[patient], own, study)):
            continue
        person, first = keys.token(secret, scope, patient.number), visits[0].day
        age, area = _age(completed_years(patient.born, first)), _area(district(patient.postcode), source.populations)
        people.append({"person": person, "sex": patient.sex, "age": age, "area": area})
        released[person] = [
            {
                "person": person,
                "when": «{"shifted": "str(v.day - timedelta(keys.days(secret, patient.number)))", "month": "str(v.day)[:7]", "day_count": "str((v.day - first).days)"}[dates]»,
                "diagnosis": «{"category": 'v.diagnosis[:3] if v.diagnosis.startswith("F") else ', "hidden": '"withheld" if v.diagnosis.startswith("F") else ', "visit_dropped": ""}[psychiatric]»v.diagnosis,
                "ahi": v.ahi,
                "note": _note(v.note, own),
            }
            for v in visits
        ]
    sizes = Counter((p["sex"], p["age"], p["area"]) for p in people)
    small = [p for p in people if sizes[p["sex"], p["age"], p["area"]] < study.min_group]
«% if small_groups == "dropped" %»
    people = [p for p in people if p not in small]
«% else %»
    for person in small:
        person.update(area="*"«', age="*"' if small_groups == "area_and_age_hidden" else ""»)
«% endif %»
    people.sort(key=lambda p: p["person"])
    return {"people": people, "visits": [visit for p in people for visit in released[p["person"]]]}
