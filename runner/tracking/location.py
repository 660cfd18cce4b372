"""Where the MLflow store is. Needs no import of MLflow."""

import os
import shlex
import shutil
import sys
from pathlib import Path

from runner.errors import UserError
from runner.secrets import scrub


def tracking_uri() -> str:
    return os.environ.get("MLFLOW_TRACKING_URI") or _default_uri()


def experiment_name(given: str | None) -> str:
    return given or os.environ.get("MLFLOW_EXPERIMENT_NAME") or "coordbench"


def cause_of(error: Exception) -> str:
    kind = "" if isinstance(error, UserError) else f"{type(error).__name__}: "
    return " ".join(scrub(f"{kind}{error}").split())[:300]


def how_to_open(uri: str, page: str = "") -> str:
    if uri.startswith(("http://", "https://")):
        return f"open {scrub(uri).rstrip('/')}{page}"
    beside = Path(sys.executable).with_name("mlflow")
    command = "mlflow"
    if beside.exists() and shutil.which("mlflow") != str(beside):
        is_below = beside.is_relative_to(Path.cwd())
        command = str(beside.relative_to(Path.cwd()) if is_below else beside)
    options = [] if uri == _default_uri() else ["--backend-store-uri", scrub(uri)]
    return f"run `{shlex.join([command, 'ui', *options])}` and open http://127.0.0.1:5000{page}"


def _default_uri() -> str:
    return f"sqlite:///{Path('mlflow.db').absolute().as_posix()}"
