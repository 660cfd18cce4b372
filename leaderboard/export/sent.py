"""A model's settings as they went over the wire, whatever its provider calls them."""

import re
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from leaderboard.reading import Json

# Wire names are compared in small letters and without underscores.
_NAMES = {
    "temperature": ("temperature",),
    "seed": ("seed", "randomseed"),
    "max_tokens": (
        *("maxtokens", "maxcompletiontokens", "maxoutputtokens", "maxnewtokens"),
        *("numpredict", "maxtokenstosample", "maxtokencount", "maxgenlen"),
    ),
    "top_p": ("topp", "p"),
    "top_k": ("topk", "k"),
    "min_p": ("minp",),
    "frequency_penalty": ("frequencypenalty", "repeatpenalty", "repetitionpenalty"),
    "presence_penalty": ("presencepenalty",),
}
_PARAMS = ("top_p", "top_k", "min_p", "frequency_penalty", "presence_penalty")
_REASONING = re.compile("reason|think|effort")
# A key inside one of these may bear a setting's name, and is something else.
_OTHER_THINGS = re.compile("reason|think|header|metadata|format|schema|tool")


def as_sent(model: Json, requests: Sequence[Json]) -> Json:
    """The values that replace those of a model's config. Runs are pooled only if these are equal.

    A setting that was not sent is None and is named in `not_sent`. One whose value changed within
    the run is None and is named in `varied`.
    """
    calls = [dict(_leaves(request)) for request in requests]
    params = [name for name in _PARAMS if model["params"].get(name) is not None]
    asked = model | model["params"] | {"seed": model["send_seed"] or None}
    values: dict[str, set[object]] = {
        **{name: {_number(call, name) for call in calls} for name in ("temperature", *params)},
        "max_tokens": {_limit(model, [_number(call, "max_tokens") for call in calls])},
        "reasoning_effort": {_effort(model, call) for call in calls},
        "seed": {any(name in call for name in _NAMES["seed"]) or None for call in calls},
    }
    one = {name: next(iter(found)) if len(found) == 1 else None for name, found in values.items()}
    absent = (name for name, found in values.items() if found == {None})
    return {
        **{name: one[name] for name in ("temperature", "max_tokens", "reasoning_effort")},
        "params": {name: one[name] for name in params},
        "seed_sent": bool(one["seed"]),
        "not_sent": sorted(name for name in absent if asked[name] is not None),
        "varied": sorted(name for name, found in values.items() if len(found) > 1),
    }


def limits_in(requests: Sequence[Json]) -> set[int]:
    """The output limits of single calls."""
    limits = (_number(dict(_leaves(request)), "max_tokens") for request in requests)
    return {int(limit) for limit in limits if limit is not None and limit >= 1}


def _limit(model: Json, limits: list[float | None]) -> float | None:
    """A call may get more room under the cap, or less in a small window. Neither is a setting."""
    asked, sent = model["max_tokens"], [limit for limit in limits if limit and limit >= 1]
    if asked is None:  # LiteLLM gives a limit to a provider that needs one.
        return max(sent) if len(sent) == len(limits) else None
    if not sent:
        return None
    limit: float = asked if model.get("max_tokens_cap") else max(asked, min(sent))
    return limit


def _effort(model: Json, call: Json) -> str | None:
    """Some providers take a budget of tokens, which LiteLLM derives from the word."""
    asked: str | None = model["reasoning_effort"]
    if asked is None or not any(map(_REASONING.search, call)):
        return None
    words = (call.get(name) for name in ("reasoningeffort", "effort", "thinkinglevel"))
    return next((word.lower() for word in words if isinstance(word, str)), asked)


def _number(call: Json, setting: str) -> float | None:
    found = (call.get(name) for name in _NAMES[setting])
    return next((value for value in found if isinstance(value, int | float)), None)


def _leaves(settings: Mapping[str, Any], is_setting: bool = True) -> Iterator[tuple[str, Any]]:
    for key, value in settings.items():
        name = key.lower().replace("_", "")
        if value is not None and (is_setting or _REASONING.search(name)):
            yield name, value
        if isinstance(value, Mapping) and "header" not in name:
            yield from _leaves(value, is_setting and not _OTHER_THINGS.search(name))
