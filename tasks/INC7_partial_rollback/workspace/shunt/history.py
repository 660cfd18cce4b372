import json

STATES = {"begin": "UNFINISHED", "end": "applied", "failed": "failed", "undone": "undone"}


def history(journal, estate, release):
    """One line for each step that began: what it did, how it stands, and what is live."""
    begun, states = {}, {}
    for record in journal.records(release):
        begun.setdefault(record["step"], record)
        states[record["step"]] = STATES[record["record"]]
    for number, step in begun.items():
        values = step["before"], step["after"], estate.read(step["kind"], step["target"])
        before, after, live = map(json.dumps, values)
        name = f"{step['kind']} {step['target']}"
        yield f"{number:3}  {states[number]:11}{name:34}{before} -> {after}  (live: {live})"
