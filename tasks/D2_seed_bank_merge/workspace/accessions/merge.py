from accessions import matching
from accessions.records import validate


«% block merge %»
def _merge(group):
    return {**group[0], "aliases": group[0]["aliases"] + [record["id"] for record in group[1:]]}


def _accessions(records):
    return matching.groups(records)
«% endblock %»


def merge_catalogue(records):
    validate(records)
    merged = [_merge(group) if len(group) > 1 else group[0] for group in _accessions(records)]
    return sorted(merged, key=lambda record: record["id"])
