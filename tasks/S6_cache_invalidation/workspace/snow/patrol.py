"""Text commands from the patrol's radios, such as `close funnel` or `depth ridge 140`."""

from dataclasses import replace

STATUS_BY_VERB = {"open": "open", "close": "closed", "groom": "grooming"}


class CommandError(Exception):
    """Read back over the radio."""


def _changes(verb, values):
    match verb, values:
        case _, [] if verb in STATUS_BY_VERB:
            return {"status": STATUS_BY_VERB[verb]}
        case "depth", [number] if number.isdigit():
            return {"depth_cm": int(number)}
        case "move", [zone]:
            return {"zone": zone}
        case "check", []:
            return {}
    raise CommandError(f"say again: {verb}")


def obey(runs, text, sender, now):
    words = text.lower().split()
    if len(words) < 2:
        raise CommandError("say a command and a run")
    verb, target, *values = words
    changes = _changes(verb, values) | {"checked_by": sender, "checked_at": now}
    ids = [target] if runs.find(target) else runs.ids_in(target)
    if not ids:
        raise CommandError(f"no run or zone {target}")
    for run_id in ids:
        runs.save(replace(runs.find(run_id), **changes))
    return ids
