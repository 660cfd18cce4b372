format_version: 1
label: model-labelled
seed: 0
rules:
  linkage: study_and_year
  dates: day_count
  ages: ten_years
  areas: letters
  small_groups: dropped
  withdrawal: earlier_studies
  notes: only_clean
  psychiatric: visit_dropped
executable: []
patch:
  extract/build.py: |
    import re
    from collections import Counter, defaultdict

    from extract import keys
    from extract.people import completed_years, district, surviving


    def build(source, study, secret):
        records, nights = defaultdict(list), defaultdict(list)
        for patient in source.patients.values():
            records[surviving(source, patient.number)].append(patient)
        for visit in sorted(source.visits, key=lambda visit: visit.day):
            if study.covers(visit.day) and not visit.diagnosis.startswith("F"):
                nights[surviving(source, visit.number)].append(visit)
        found = []
        for patient, own in nights.items():
            if withdrew := min((r.withdrew for r in records[patient] if r.withdrew), default=None):
                own = [v for v in own if study.approved < withdrew and v.day < withdrew]
            if not own:
                continue
            person = keys.token(secret, f"{study.id}:{study.last_day.year}", patient.number)
            band = completed_years(patient.born, own[0].day) // 10 * 10
            group = patient.sex, "80+" if band >= 80 else f"{band}-{band + 9}", re.match("[A-Z]*", district(patient.postcode))[0]
            words = "|".join(re.escape(w) for r in records[patient] for w in (r.given, r.family, r.number) if w)
            rows = [
                {
                    "person": person,
                    "when": str((v.day - own[0].day).days),
                    "diagnosis": v.diagnosis,
                    "ahi": v.ahi,
                    "note": v.note if v.note and not re.search(rf"(?<!\w)(?:{words})(?!\w)", v.note, re.I) else None,
                }
                for v in own
            ]
            found.append((person, group, rows))
        sizes = Counter(group for _, group, _ in found)
        kept = sorted(entry for entry in found if sizes[entry[1]] >= study.min_group)
        return {
            "people": [dict(zip(("person", "sex", "age", "area"), (person, *group))) for person, group, _ in kept],
            "visits": [row for *_, rows in kept for row in rows],
        }
  extract/people.py: |
    from extract.source import SourceError


    def surviving(source, number):
        """The record that stands for this one today."""
        patient = source.patients[number]
        seen = set()
        while patient.merged_into:
            if patient.number in seen:
                raise SourceError(f"the merges of {number} run in a circle")
            seen.add(patient.number)
            patient = source.patients[patient.merged_into]
        return patient


    def completed_years(born, day):
        return day.year - born.year - ((day.month, day.day) < (born.month, born.day))


    def district(postcode):
        """All but the last three characters. The desk does not always type the space."""
        return postcode.replace(" ", "").upper()[:-3]
