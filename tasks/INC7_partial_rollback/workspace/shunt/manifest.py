from shunt.estate import KINDS

REQUIRED = {"kind", "service", "target", "after"}
MIGRATION_MARKS = {"additive", "one_way"}


class ManifestError(Exception):
    pass


def checked_steps(manifest):
    """The manifest's steps, once all of them are known to be well formed."""
    steps = manifest.get("steps")
    if not manifest.get("name") or not steps:
        raise ManifestError("a release needs a name and some steps")
    for number, step in enumerate(steps, 1):
        if fault := _fault(step):
            raise ManifestError(f"step {number} {fault}")
    return steps


def _fault(step):
    if missing := REQUIRED - step.keys():
        return f"lacks {', '.join(sorted(missing))}"
    kind = step["kind"]
    if kind not in KINDS:
        return f"is of the unknown kind {kind}"
    if extra := step.keys() - REQUIRED - (MIGRATION_MARKS if kind == "migrate" else set()):
        return f"cannot have {', '.join(sorted(extra))}"
    if kind == "migrate" and step["after"] is not True:
        return "must apply its migration"
    if kind == "flag" and not isinstance(step["after"], bool | None):
        return "must set its flag to true or false"
    if kind == "deploy" and step["target"] != step["service"]:
        return "deploys another service than its own"
    return None
