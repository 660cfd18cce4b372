"""What a pull request that submits may change."""

import re
import subprocess
from pathlib import Path

from leaderboard.steps import FOLDER
from leaderboard.text import shown
from runner.errors import UserError

_SUBMISSION = re.compile(rf"{FOLDER}/\w[\w.-]*\.json", re.ASCII)


def added_submissions(checkout: Path) -> list[Path]:
    """The files that the checkout's last commit adds. It may do nothing else."""
    command = ["git", "-C", str(checkout), "diff", "--raw", "--no-renames", "-z", "HEAD^", "HEAD"]
    done = subprocess.run(command, capture_output=True, text=True, errors="replace", check=False)
    if done.returncode:
        raise UserError(f"git cannot read {checkout}.\nCheck out the merge commit and its parents.")
    fields = done.stdout.split("\0")[:-1]
    for change, path in zip(fields[::2], fields[1::2], strict=True):
        _, mode, _, _, status = change.split()
        if (mode, status) != ("100644", "A") or not _SUBMISSION.fullmatch(path):
            raise UserError(
                f"the pull request changes {shown(path)}.\n"
                f"A submission only adds plain files named {FOLDER}/NAME.json."
            )
    return [checkout / path for path in fields[1::2]]
