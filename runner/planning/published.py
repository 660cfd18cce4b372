"""A sweep with `published=FILE` plays that file's seeds, and must share a run with it."""

from collections.abc import Mapping

from runner.config.overrides import Axis
from runner.config.published import published_entry
from runner.errors import UserError

_MOST_NAMED = 5


def with_published_seeds(axes: Mapping[str, Axis], file: str) -> dict[str, Axis]:
    seeds = sorted(set(map(int, published_entry(file).runs["seed"])))
    own = {key: axis for key, axis in axes.items() if key != "seeds"}
    return own | {"seed": Axis("seed", seeds, len(seeds))}


def require_shared_runs(axes: Mapping[str, Axis], file: str) -> None:
    """Or the whole sweep would be paid for, with nothing to print beside it."""
    runs = published_entry(file).runs
    for key in ("task", "seed", "condition"):
        if key not in axes:
            continue
        wanted = {str(value).lower() for value in axes[key].values}
        if not (shared := runs[key].astype(str).str.lower().isin(wanted)).any():
            held = sorted(set(runs[key].astype(str)))
            named = ", ".join(held[:_MOST_NAMED]) + ", …" * (len(held) > _MOST_NAMED)
            raise UserError(
                f"published={file} has no run with this sweep's {key}. It has {named}.\n"
                f"Choose another {key} or another file, or leave out published."
            )
        runs = runs[shared]
