"""Regrade submissions, or run their models on held-out seeds, and record the level reached."""

import argparse
from collections.abc import Sequence
from datetime import UTC, datetime
from importlib.metadata import version
from pathlib import Path

from leaderboard import CustomEntry, LeaderboardError
from leaderboard.loading import read_submission, submission_files
from leaderboard.reading import Json
from leaderboard.records import add_to_record, read_record
from leaderboard.submissions import Submission
from leaderboard.text import count, one_line, tolerate_any_locale
from runner import secrets
from runner.console import FAILED, exit_code
from runner.errors import JobError, UserError
from runner.verify.allowed import NotRunnableError
from runner.verify.held_out import HeldOutRun
from runner.verify.pull_request import added_submissions
from runner.verify.regrading import faults_of


def main(argv: Sequence[str] | None = None) -> int:
    parser = _parser()
    args = parser.parse_args(argv)
    if bool(args.paths) == bool(args.pull_request):
        parser.error("name submissions, or give --pull-request")
    if args.held_out and (args.records is None or args.budget_usd is None):
        parser.error("--held-out needs --records and --budget-usd")
    tolerate_any_locale()
    return exit_code(lambda: _verify_all(args))


def _verify_all(args: argparse.Namespace) -> int:
    if args.held_out:
        secrets.load_dotenv()
    files = added_submissions(args.pull_request) if args.pull_request else []
    try:
        for path in args.paths:
            files += submission_files(path) if path.is_dir() else [path]
    except LeaderboardError as error:
        raise UserError(str(error)) from None
    if args.records:
        args.records.mkdir(parents=True, exist_ok=True)
    outcomes = [_verify(file, args) for file in files]
    if not files:
        print("There is no submission to verify.")
    return 0 if all(outcomes) else FAILED


def _verify(file: Path, args: argparse.Namespace) -> bool:
    try:
        submission = read_submission(file)
        record = read_record(args.records, submission.entry.digest) if args.records else {}
        if isinstance(submission.entry, CustomEntry):
            raise LeaderboardError(f"{file} is of a custom benchmark, which cannot be regraded.")
        step = _hold_out if args.held_out else _regrade
        return step(file, submission, record, args)
    except LeaderboardError as error:
        _tell("refused", *str(error).split("\n"))
    except NotRunnableError as reason:
        _tell("skipped", f"{file}: {reason}.")
        return True
    except JobError as error:
        _tell("unfinished", f"{file}: {error}", "That is no fault of the submission.")
    return False


def _regrade(file: Path, submission: Submission, record: Json, args: argparse.Namespace) -> bool:
    document, entry = submission
    if "regraded" in record:
        _tell("regraded", f"{file}: on {record['regraded']['date']}.")
        return True
    if faults := faults_of(document, args.tasks_dir):
        _tell("refused", f"{file} differs from what this release finds:", *faults)
        return False
    runs = sum(run["status"] == "ok" for run in document["runs"])
    if not runs:
        raise NotRunnableError("it has no finished run")
    if args.records:
        add_to_record(args.records, entry, regraded=_stamp() | {"runs": runs})
    _tell("regraded", f"{file}: {count(runs, 'run')} of {entry.name}, each as submitted.")
    return True


def _hold_out(file: Path, submission: Submission, record: Json, args: argparse.Namespace) -> bool:
    """It never runs submitted work, so none runs where the keys are."""
    if "regraded" not in record:
        raise NotRunnableError("it is not regraded yet")
    if "held_out" not in record:
        run = HeldOutRun(args.output_dir, args.budget_usd, args.config_dir, args.tasks_dir)
        record = {"held_out": _stamp() | {"gaps": run.gaps(submission.entry)}}
        add_to_record(args.records, submission.entry, **record)
    gaps = [
        f"{gap['condition']} {gap['metric']}: {gap['held_out']:.3f}, against {gap['public']:.3f}"
        for gap in record["held_out"]["gaps"]
    ]
    _tell("held out", f"{file}: on {record['held_out']['date']}.", *gaps)
    return True


def _stamp() -> Json:
    return {"date": datetime.now(UTC).date().isoformat(), "coordbench": version("coordbench")}


def _tell(outcome: str, first: str, *details: str) -> None:
    """A stranger's words never start a line, where a workflow's runner would obey them."""
    lines = [f"{outcome}: {first}", *(f"  - {line}" for line in details)]
    text = "\n".join(one_line(secrets.scrub(line)) for line in lines)
    print(text.replace("##[", "## ["), flush=True)


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="python -m runner.verify", description=__doc__)
    add = parser.add_argument
    add("paths", nargs="*", type=Path, metavar="PATH", help="submissions, or folders of them")
    add("--records", type=Path, metavar="DIR", help="record levels here; skip those reached")
    add("--tasks-dir", type=Path, metavar="DIR", help="the suite, where it is not the built-in one")
    add("--pull-request", type=Path, metavar="DIR", help="what this checkout's last commit adds")
    add = parser.add_argument_group("the held-out run").add_argument
    add("--held-out", action="store_true", help="run regraded submissions' models on secret seeds")
    add("--budget-usd", type=float, metavar="USD", help="the most to spend on each submission")
    about = "more model files that may be run"
    add("--config-dir", type=Path, action="append", default=[], metavar="DIR", help=about)
    default = Path("outputs/held-out")
    add("--output-dir", type=Path, default=default, metavar="DIR", help=f"default: {default}")
    return parser
