"""MLflow stores absolute paths, and has no call that changes them once a project has moved."""

from pathlib import Path
from typing import Any
from urllib.parse import urlsplit
from urllib.request import url2pathname

_PATHS = (
    "UPDATE runs SET artifact_uri = REPLACE(artifact_uri, :old, :new) WHERE run_uuid = :name",
    "UPDATE trace_tags SET value = REPLACE(value, :old, :new) WHERE request_id = :name",
)


def follow_move(uri: str, engine: Any, experiment: Any) -> None:
    """Point an experiment at the `mlruns` folder that has been moved or copied with the project."""
    stored, number = experiment.artifact_location, experiment.experiment_id
    location = urlsplit(stored)
    old = Path(url2pathname(location.path) if location.scheme else stored)
    if location.scheme not in ("", "file") or old.parts[-2:] != ("mlruns", number):
        return
    file = Path(uri.removeprefix("sqlite:///").partition("?")[0]).absolute()
    is_file = uri.startswith("sqlite:///")
    homes = [file.parent] * is_file + [Path.cwd()]
    if homes[0].resolve() == old.parents[1].resolve():
        return
    from sqlalchemy import text

    known = {"id": int(number)}
    with engine.begin() as database:
        query = text("SELECT run_uuid FROM runs WHERE experiment_id = :id")
        runs = set(database.scalars(query, known))
        places = [home / "mlruns" / number for home in homes]
        new = next((place for place in places if runs & set(_names(place))), None)
        left_behind = not old.parents[1].exists() or (old.parents[1] / file.name).exists()
        new = new or (places[0] if is_file and left_behind else old)
        if new.resolve() != old.resolve():
            paths = {"old": stored, "new": new.as_uri() if location.scheme else str(new)}
            update = "UPDATE experiments SET artifact_location = :new WHERE experiment_id = :id"
            database.execute(text(update), paths | known)
            for update, folder in zip(_PATHS, (new, new / "traces"), strict=True):
                if names := _names(folder):
                    database.execute(text(update), [paths | {"name": name} for name in names])


def _names(folder: Path) -> list[str]:
    return [path.name for path in folder.glob("*")]
