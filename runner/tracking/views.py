"""A saved view of MLflow's table for each benchmark, with what varies and the headline metrics."""

import json
from collections.abc import Mapping, Sequence

from runner.tracking.contents import ORDER

_VIEW = "mlflow.sharedViewState."
_NOTE, _OUR_NOTE = "mlflow.note.content", "Every run, with its swept keys and metrics: "
_MOST_KEYS = 6


def view_tag(
    benchmark: str, columns: Sequence[str], tags: Mapping[str, str], created: int
) -> tuple[str, str]:
    """MLflow's own default shows no metric, and folds each sweep's runs away.

    The keys that earlier sweeps varied stay, as far as there is room.
    """
    try:
        earlier = json.loads(json.loads(tags[_VIEW + benchmark])["state"])["selectedColumns"]
    except (KeyError, ValueError, TypeError):
        earlier = []
    keys = [column for column in columns if not column.startswith("metrics.")]
    others = [c for c in earlier if c not in keys and not c.startswith("metrics.")]
    keys += others[: max(0, _MOST_KEYS - len(keys))]
    selected = [*keys, *(column for column in columns if column not in keys)]
    view = {
        "searchFilter": f"tags.benchmark = '{benchmark}'",
        "orderByKey": f"tags.`{ORDER}`",
        "orderByAsc": True,
        "selectedColumns": selected,
        "columnOrder": selected,
        "columnWidths": {column: 130 if "`model`" in column else 84 for column in selected},
        "runsHiddenMode": "SHOW_ALL",
    }
    named = {"name": benchmark, "createdAt": created, "state": json.dumps(view)}
    return _VIEW + benchmark, json.dumps(named)


def note_tag(experiment_id: str, tags: Mapping[str, str], results: str = "") -> tuple[str, str]:
    """The description is all that we can put on the page on which MLflow opens an experiment.

    It has the latest `results`, and links to each view, unless a user has written their own.
    """
    held, ours, rest = tags.get(_NOTE, _OUR_NOTE).rpartition(_OUR_NOTE)
    if not ours or held[:1] not in ("", "|") or rest[-1:] not in ("", ")"):
        return _NOTE, tags[_NOTE]
    names = sorted(key.removeprefix(_VIEW) for key in tags if key.startswith(_VIEW))
    saved = (name for name in names if f"tags.benchmark = '{name}'" in tags[_VIEW + name])
    links = (f"[{name}]({view_page(experiment_id, name).lstrip('/')})" for name in saved)
    return _NOTE, (f"{results}\n\n" if results else held) + _OUR_NOTE + ", ".join(links)


def view_page(experiment_id: str, benchmark: str) -> str:
    query = f"viewStateShareKey={benchmark}&workflowType=machine_learning"
    return f"/#/experiments/{experiment_id}/runs?{query}"
