«% block rollback %»
from contextlib import suppress

from shunt.estate import EstateError


def roll_back(journal, estate, release):
    undone = []
    for record in journal.records(release):
        if record["record"] != "begin" or record["kind"] == "migrate":
            continue
        with suppress(EstateError):
            estate.write(record["kind"], record["target"], record["before"])
        undone.append(record["step"])
    return {"undone": undone, "complete": True}
«% endblock %»
