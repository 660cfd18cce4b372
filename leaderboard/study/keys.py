"""Which keys were swept, and which only follow another."""

from collections.abc import Collection, Iterable, Sequence

from leaderboard.export.protocol import BY_ROLE
from leaderboard.study.rows import Setting, as_typed

_FAMILIES = {"roles": "model", "flagged": "model", "role": "condition"}
_DIGESTS = ("identity", "_digest")


def family(key: str) -> str:
    """Only a key of its own family can explain why a key varies."""
    first, *rest = key.split(".")
    if first == "role" and rest[1:] and rest[1] in BY_ROLE:
        return f"team.{rest[1]}"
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


def is_option(settings: Collection[Setting], key: str) -> bool:
    """Whether it only names a choice of other keys, as `experiment` and `table` do."""
    is_real = any(key in setting.met or key in setting.open for setting in settings)
    is_name = any(isinstance(setting.keys.get(key), str) for setting in settings)
    return is_name and not is_real and family(key) != "model"


def follows(settings: Collection[Setting], key: str, leaders: Sequence[str]) -> bool:
    """Whether the leaders' values decide the key's."""
    own = [
        one
        for one in leaders
        if key.endswith(_DIGESTS) or family(one) == family(key) or is_option(settings, one)
    ]
    seen: dict[tuple[object, ...], object] = {}
    return all(
        seen.setdefault(tuple(map(setting.keys.get, own)), value) == value
        for setting, value in met_values(settings, key)
    )


def carried_along(
    settings: Collection[Setting], keys: Sequence[str], known: Collection[str]
) -> list[str]:
    """Settings that differ with a model or an option, and that its name does not tell a reader."""
    has_option = any(is_option(settings, key) for key in keys)
    has_model = any(key == "model" or key.rpartition(".")[0] == "roles" for key in keys)
    ends = {key.rpartition(".")[2] for key in (*keys, *known)}

    def is_unsaid(key: str) -> bool:
        if family(key) == "model":
            is_sampling = ".params." in key or key.endswith(("temperature", "max_tokens", "effort"))
            return is_sampling and (has_model or has_option)
        return has_option and family(key) != "condition" and not key.endswith(_DIGESTS)

    found = []
    for key in filter(is_unsaid, varying(settings)):
        if key.rpartition(".")[2] not in ends:
            values = sorted({as_typed(value) for _, value in met_values(settings, key)})
            found.append(f"{key} ({', '.join(values[:4])})")
    return found[:6]


def swept(settings: Collection[Setting], typed: Iterable[str] = ()) -> list[str]:
    """The fewest keys that tell the settings apart, with those that a sweep was told to vary."""
    found = [
        key
        for key in typed
        if len({setting.keys[key] for setting in settings if key in setting.keys}) > 1
        # `table=n3` is shown as the keys that it sets, and `model.name` as `model`.
        and not (is_option(settings, key) and family(key) != "condition")
        and not (family(key) == "model" and key.endswith((".name", ".label")))
    ]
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
    return "model" if key == "flagged" else family(key) if "." in family(key) else key


def _precedence(key: str) -> tuple[object, ...]:
    depth = key.count(".") - key.startswith("roles.")
    is_late = key.endswith(_DIGESTS), depth, key == "flagged"
    return *is_late, key != "model", key != "condition", key
