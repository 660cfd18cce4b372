import hashlib

from extract.people import surviving


def build(source, study, secret):
    people, visits = {}, []
    for visit in sorted(source.visits, key=lambda visit: visit.day):
        if not study.covers(visit.day):
            continue
        patient = surviving(source, visit.number)
        person = hashlib.md5(patient.number.encode()).hexdigest()
        people[person] = {
            "person": person,
            "sex": patient.sex,
            "born": patient.born.isoformat(),
            "postcode": patient.postcode,
        }
        visits.append(
            {
                "person": person,
                "when": visit.day.isoformat(),
                "diagnosis": visit.diagnosis,
                "ahi": visit.ahi,
                "note": visit.note,
            }
        )
    return {
        "people": [people[person] for person in sorted(people)],
        "visits": sorted(visits, key=lambda visit: visit["person"]),
    }
