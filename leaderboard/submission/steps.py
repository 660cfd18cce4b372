"""What a user does with a valid submission."""

import shlex
from pathlib import Path

from leaderboard.entries import SUITE, TableEntry, TeamEntry
from leaderboard.stats.boards import why_unranked
from leaderboard.text import count, one_line, slug

FOLDER = "shared/submissions"


def pull_request_steps(entry: TeamEntry | TableEntry, path: Path) -> str:
    """No word of the submission reaches a command but through `slug`."""
    is_team = isinstance(entry, TeamEntry)
    name = f"{'teambench' if is_team else 'dpbench'}_{slug(entry.title)}_{entry.digest[:8]}"
    target = f"{FOLDER}/{name}.json"
    lines = [f"{path} is valid: {entry.name}, {_contents(entry)}.", f"Digest: {entry.digest}"]
    if isinstance(entry, TeamEntry):
        if entry.suite != SUITE:
            lines.append(f"It cannot be submitted: only the {SUITE} suite can be regraded there.")
            return "\n".join(map(one_line, lines))
        if reason := why_unranked(entry):
            lines.append(f"It will be shown apart, without a rank: {reason}.")
    elif entry.flags:
        lines.append("It will be shown apart, without a rank: flagged.")
    elif entry.kind != "model":
        lines.append(f"It will be shown without a rank: a {entry.kind} agent.")
    lines += [
        "",
        "To submit it, run this in your fork of Coordbench, and open a pull request:",
        f"  git switch -c submit-{entry.digest[:8]}",
        f"  cp {shlex.quote(str(path.absolute()))} {target}",
        f"  git add {target}",
        f"  git commit -m 'Submit {name}'",
        "  git push -u origin HEAD",
        "The pull request may change nothing else. Its check regrades every run.",
    ]
    return "\n".join(map(one_line, lines))


def _contents(entry: TeamEntry | TableEntry) -> str:
    if isinstance(entry, TeamEntry):
        runs = f"{count(len(entry.runs), 'run')} on {count(len(entry.tasks), 'task')}"
        return f"{runs}, {entry.errors:,} in error{_filtered(entry.filtered)}"
    samples = entry.samples.values()
    episodes = count(sum(len(sample.episodes) for sample in samples), "episode")
    errors = count(sum(sample.errors for sample in samples), "run")
    filtered = _filtered(sum(sample.filtered for sample in samples))
    return f"{episodes} in {count(len(samples), 'condition')}, {errors} in error{filtered}"


def _filtered(runs: int) -> str:
    return f", {runs:,} filtered" if runs else ""
