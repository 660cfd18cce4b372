"""An explanation in words: on the terminal, and at the top of a run's transcript."""

import json
import re
from collections.abc import Iterator
from pathlib import Path

from leaderboard.folders import Json, read_file
from leaderboard.folders.explanation import COUNTS
from leaderboard.text import printable
from runner.store.files import write_atomically
from runner.team.results.transcript import TRANSCRIPT, template

# All other text on the page is escaped, so no agent can write these.
_PLACE = re.compile(
    r'<section class="card" id="rules">.*?</section>\n'
    r'|(?=<section class="card why"|<dl class="figures")',
    re.DOTALL,
)
_VERDICTS = {"pass": ", passed", "fail": ", rejected", None: ""}


def add_to_transcript(folder: Path, explanation: Json) -> None:
    """The page is changed in place, since making it anew needs the run to be played again."""
    if page := read_file(folder, TRANSCRIPT):
        section = template("rules.html").render(
            rules=lost_first(explanation), summary=summary(explanation), story=story, shown=shown
        )
        text = _PLACE.sub(lambda _: f"{printable(section)}\n", page.decode(errors="replace"), 1)
        write_atomically(folder / TRANSCRIPT, text)


def lines(explanation: Json) -> Iterator[str]:
    for name, rule in lost_first(explanation):
        yield f"{rule['state']:9} {name}: {shown(rule)}"
        yield from (f"{'':9}   {sentence}" for sentence in story(rule))
    yield summary(explanation)


def lost_first(explanation: Json) -> list[tuple[str, Json]]:
    rules = explanation["rules"].items()
    return sorted(rules, key=lambda one: (one[1]["state"] == "kept", not one[1].get("repaired")))


def summary(explanation: Json) -> str:
    totals = explanation["totals"]
    others = (f"{totals[key]} {key.replace('_', ' ')}" for key in COUNTS[2:] if totals.get(key))
    return ", ".join([f"{totals['kept']} of {totals['rules']} rules kept", *others]) + "."


def shown(rule: Json) -> str:
    expected, found = (json.dumps(rule[key], ensure_ascii=False) for key in ("expected", "found"))
    if rule["state"] == "kept":
        return expected
    return f"expected {expected}, found {'no listed value' if rule['state'] == 'broken' else found}"


def story(rule: Json) -> Iterator[str]:
    """Where the rule was lost. Nothing for one that never was."""
    phases = rule.get("phases", [])
    if all(phase["state"] == "kept" for phase in phases):
        return
    if senders := dict.fromkeys(f"the {m['role']} in phase {m['phase']}" for m in rule["messages"]):
        yield f"Its words were sent by {', and '.join(senders)}."
    elif rule["in_message"] is False:
        yield "No message repeats its words."
    if phases[1:] or phases[0]["verdict"]:
        steps = (f"phase {p['phase']}: {p['state']}{_VERDICTS[p['verdict']]}" for p in phases)
        yield f"After {'; '.join(steps)}."
    marks = [key.replace("_", " ") for key in ("caught", "repaired", "waved_through") if rule[key]]
    if marks:
        yield f"It was {', and then '.join(marks)}."
