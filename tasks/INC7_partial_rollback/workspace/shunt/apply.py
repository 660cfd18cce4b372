from shunt.estate import EstateError
from shunt.journal import JournalError
from shunt.manifest import checked_steps


def apply_release(journal, estate, manifest):
    """Returns the number of the step that failed, or None. It does not roll back by itself."""
    steps, release = checked_steps(manifest), manifest["name"]
    if release in journal.releases():
        raise JournalError(f"{release} has been tried before: give this attempt a new name")
    for number, step in enumerate(steps, 1):
        before = estate.read(step["kind"], step["target"])
        journal.append("begin", release, number, before=before, **step)
        try:
            estate.write(step["kind"], step["target"], step["after"])
        except EstateError as error:
            journal.append("failed", release, number, why=str(error))
            return number
        journal.append("end", release, number)
    return None
