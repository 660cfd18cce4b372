"""What a user does with a valid submission."""

import shlex
from pathlib import Path

from leaderboard.benchmarks import benchmark_named
from leaderboard.entries import Entry
from leaderboard.text import one_line, slug

FOLDER = "shared/submissions"


def pull_request_steps(entry: Entry, path: Path) -> str:
    """No word of the submission reaches a command but through `slug`."""
    benchmark = benchmark_named(entry.benchmark)
    name = f"{slug(benchmark.name)}_{slug(entry.title)}_{entry.digest[:8]}"
    target = f"{FOLDER}/{name}.json"
    contents = benchmark.contents(entry)
    lines = [f"{path} is valid: {entry.name}, {contents}.", f"Digest: {entry.digest}"]
    if reason := benchmark.why_refused(entry):
        return "\n".join(map(one_line, [*lines, f"It cannot be submitted: {reason}."]))
    if reason := benchmark.why_unranked(entry):
        lines.append(f"It will be shown apart, without a rank: {reason}.")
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
