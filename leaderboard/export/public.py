"""What of a run may be published. Fields are chosen by name, so a new one stays private."""

import re
from collections.abc import Iterator, Mapping
from typing import Any

from leaderboard.submission.reading import Json

WITHHELD = "(withheld)"
_PLACE = re.compile(r"(?<![\w.<-])(?:\w+://|[A-Za-z]:[\\/]|~?/|\.\.?[\\/])\S*|\S*[\\/]\S*\.py:\S+")
_PRIVATE_KEY = re.compile(
    r"header|host|port$|url|base$|endpoint|user|path|dir$|project|image|"
    r"(key|token|secret|password|authorization|credentials|cookie)$",
    re.IGNORECASE,
)


def public_name(name: str) -> str:
    """A name with each path cut to its last part. Local servers name models by their paths."""

    def last_part(place: re.Match[str]) -> str:
        is_address = "://" in place[0]
        return WITHHELD if is_address else re.split(r"[\\/]", place[0].rstrip("\\/"))[-1]

    return _PLACE.sub(last_part, name)[:300] or "unnamed"


def public_settings(settings: Mapping[str, Any]) -> Json:
    """Flat, with numbers, switches and plain words kept. Other text could be a key or a place."""
    return dict(list(_leaves(settings, ""))[:200])


def without_keys(settings: Any) -> Any:
    """The runner stores a key as `env:NAME`, and that name may differ between two sweeps."""
    if isinstance(settings, Mapping):
        return {key: without_keys(value) for key, value in settings.items()}
    return None if isinstance(settings, str) and settings.startswith("env:") else settings


def public_model(model: Json, identity: str, title: str | None = None) -> Json:
    name = model["name"] or model["target"] or model["label"] or "recording"
    effort = model["reasoning_effort"]
    return {
        "title": public_name(title or model["label"] or name),
        "identity": identity,
        "kind": model["kind"],
        "name": public_name(name),
        "own_server": bool(model["base_url"]),
        **{k: None if model[k] == "auto" else model[k] for k in ("temperature", "max_tokens")},
        "reasoning_effort": effort if effort is None or _is_word(effort) else "other",
        "tool_calling": model["tool_calling"],
        "params": public_settings(model["params"]),
    }


def public_run(result: Json) -> Json:
    """An error's text stays behind: providers put addresses and accounts in it."""
    provenance = result["provenance"]
    return {
        "id": result["run_id"],
        "seed": result["config"]["seed"],
        "repeat": result["config"]["repeat"],
        "attempt": result["attempt"],
        "status": result["status"],
        "started": result["started"],
        "coordbench": provenance["coordbench"],
        "model_ids": [public_name(name) for name in provenance.get("model_ids", [])][:50],
    }


def _leaves(settings: Mapping[str, Any], prefix: str) -> Iterator[tuple[str, Any]]:
    for key, value in settings.items():
        name = f"{prefix}{key}"[:200]
        if value is None or value == [] or isinstance(value, bool):
            yield name, None if value == [] else value
        elif _PRIVATE_KEY.search(str(key)):
            yield name, WITHHELD
        elif isinstance(value, Mapping):
            yield from _leaves(value, f"{name}.")
        else:
            yield name, value if isinstance(value, int | float) or _is_word(value) else WITHHELD


def _is_word(value: object) -> bool:
    return isinstance(value, str) and bool(re.fullmatch("[a-z]{1,12}", value))
