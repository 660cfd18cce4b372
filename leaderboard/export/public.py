"""What of a run may be published. Fields are chosen by name, so a new one stays private."""

import re
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from leaderboard.reading import Json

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


def without_secrets(settings: Any, is_header: bool = False) -> Any:
    """A key is stored as `env:NAME`, and that name may differ between two sweeps. Format 1 also
    holds the values of headers in clear."""
    if isinstance(settings, Mapping):
        return {k: without_secrets(v, is_header or names_headers(k)) for k, v in settings.items()}
    if isinstance(settings, list):
        return [without_secrets(item, is_header) for item in settings]
    is_reference = isinstance(settings, str) and settings.startswith("env:")
    return None if is_header or is_reference else settings


def has_headers(settings: Any) -> bool:
    return isinstance(settings, Mapping) and any(
        (names_headers(key) and value) or has_headers(value) for key, value in settings.items()
    )


def public_model(model: Json) -> Json:
    """Only a hosted model is sent any setting."""
    name = model["name"] or model["target"] or model["label"] or "recording"
    served_as = model.get("served_as") and public_name(model["served_as"])
    sent = model if model["kind"] == "litellm" else {}
    effort = sent.get("reasoning_effort")
    numbers = {key: sent.get(key) for key in ("temperature", "max_tokens", "max_tokens_cap")}
    return {
        "title": served_as or public_name(model["label"] or name),
        "kind": model["kind"],
        "name": public_name(name),
        "served_as": served_as or None,
        "own_server": bool(model["base_url"]),
        **{key: None if value == "auto" else value for key, value in numbers.items()},
        "reasoning_effort": effort if effort is None or _is_word(effort) else "other",
        "tool_calling": model["tool_calling"],
        "params": public_settings(model["params"]),
    }


def public_run(result: Json, flags: Sequence[str], cut_replies: int) -> Json:
    """An error's text stays behind: providers put addresses and accounts in it."""
    provenance = result["provenance"]
    remarks = {"cause": result.get("cause"), "flags": list(flags), "cut_replies": cut_replies}
    return {
        "id": result["run_id"],
        "seed": result["config"]["seed"],
        "repeat": result["config"]["repeat"],
        "attempt": result["attempt"],
        "status": result["status"],
        "started": result["started"],
        "coordbench": provenance["coordbench"],
        "model_ids": [public_name(name) for name in provenance.get("model_ids", [])][:50],
        **{key: value for key, value in remarks.items() if value},
    }


def names_headers(key: object) -> bool:
    return str(key).lower().endswith("headers")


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
