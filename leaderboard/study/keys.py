"""Which keys were swept, and which only follow another."""

from collections.abc import Collection, Iterable, Sequence

from leaderboard.study.rows import Setting

_FAMILIES = {"roles": "model", "flagged": "model", "role": "condition"}
_DIGESTS = ("identity", "_digest")


def family(key: str) -> str:
    """Only a key of its own family can explain why a key varies."""
    first, *rest = key.split(".")
    return f"{first}.{rest[0]}" if first == "team" and rest else _FAMILIES.get(first, first)


def met_values(settings: Iterable[Setting], key: str) -> list[tuple[Setting, object]]:
    """A parameter that a live model was not given is null."""
    at, is_parameter, _ = key.partition(".params.")
    return [
        (one, one.keys.get(key))
        for one in settings
        if (f"{at}.temperature" in one.met if is_parameter else key in one.met and key in one.keys)
    ]


def varying(settings: Collection[Setting]) -> list[str]:
    """The keys of which agents met several values. A key comes before those that may follow it."""
    keys = {key for setting in settings for key in setting.met}
    found = (key for key in keys if len({value for _, value in met_values(settings, key)}) > 1)
    return sorted(found, key=_precedence)


def follows(settings: Iterable[Setting], key: str, leaders: Sequence[str]) -> bool:
    """Whether the leaders' values decide the key's."""
    own = [one for one in leaders if key.endswith(_DIGESTS) or family(one) == family(key)]
    seen: dict[tuple[object, ...], object] = {}
    return all(
        seen.setdefault(tuple(map(setting.keys.get, own)), value) == value
        for setting, value in met_values(settings, key)
    )


def swept(settings: Collection[Setting], typed: Iterable[str] = ()) -> list[str]:
    """The fewest keys that tell the settings apart, with those that a sweep was told to vary."""
    found = [key for key in typed if len({s.keys[key] for s in settings if key in s.keys}) > 1]
    for key in varying(settings):
        if key not in found and not follows(settings, key, found):
            whole = _for_all_roles(key)
            values = {setting.keys.get(whole) for setting in settings}
            is_spelt_out = family(key) != "model" and any(isinstance(v, str) for v in values)
            leads = not is_spelt_out and follows(settings, key, [*found, whole])
            found.append(whole if leads else key)
    return sorted(found, key=_precedence)


def _for_all_roles(key: str) -> str:
    """The key that sets this one for every role at once."""
    first, *rest = key.split(".")
    if first == "roles":
        return ".".join(["model", *rest[1:]])
    return "model" if key == "flagged" else family(key) if first == "team" else key


def _precedence(key: str) -> tuple[object, ...]:
    depth = key.count(".") - key.startswith("roles.")
    is_late = key.endswith(_DIGESTS), depth, key == "flagged"
    return *is_late, key != "model", key != "condition", key
