"""Which runs may stand in one submission."""

from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping

from generators.digest import digest
from leaderboard.export.public import without_secrets
from leaderboard.export.stored import StoredRun
from leaderboard.reading import Json
from leaderboard.seats import seated

Facts = Mapping[Hashable, object]
"""None is a fact that is not known, and agrees with any."""


def pools(
    runs: Iterable[StoredRun], facts: Callable[[StoredRun], Facts]
) -> Iterator[list[StoredRun]]:
    """Split runs so that none stands beside one that disagrees with it on a fact or a setting.

    A run that leaves a setting open, as an Oracle run does the Planner's, serves each of its
    values, just as the runner reuses it for each.
    """
    flagged = ((run, {**facts(run), "flagged": bool(run.format_1.flags)}) for run in runs)
    for _, members in _agreeing(flagged):
        settings = [(run, _settings(run)) for run in members]
        fullest_first = sorted(settings, key=lambda pair: -len(pair[1]))
        for known, _ in _agreeing(fullest_first):
            yield [run for run, own in settings if _agree(known, own)]


def model_key(model: Json) -> str:
    """Equal for two model configs that agents cannot tell apart, but for the cap."""
    served_as = [model["served_as"]] if model.get("served_as") else []
    if model["kind"] == "replay":
        return digest([model["label"]])
    if model["kind"] != "litellm":
        is_given = model["kind"] == "python" and model["params"]
        arguments = [without_secrets(model["params"])] if is_given else []
        return digest([model["kind"], model["name"], model["target"], *served_as, *arguments])
    keys = ("name", "temperature", "max_tokens", "reasoning_effort", "send_seed", "tool_calling")
    server = model["server"] or model["base_url"]
    return digest([server, without_secrets(model["params"]), *map(model.get, keys), *served_as])


def _settings(run: StoredRun) -> Facts:
    """Replies of format 1 had no cap, and would have been the same with one unless one was cut."""
    caps = {} if run.format_1.is_whole else seated(run.result)
    return {
        **{(seat, "cap"): [model.get("max_tokens_cap")] for seat, model in caps.items()},
        **{(seat, "sent"): sent for seat, sent in run.settings_sent.items()},
    }


def _agreeing(runs: Iterable[tuple[StoredRun, Facts]]) -> list[tuple[Facts, list[StoredRun]]]:
    found: list[tuple[dict[Hashable, object], list[StoredRun]]] = []
    for run, facts in runs:
        own = {key: value for key, value in facts.items() if value is not None}
        for known, members in found:
            if _agree(known, own):
                known |= own
                members.append(run)
                break
        else:
            found.append((own, [run]))
    return list(found)


def _agree(known: Facts, own: Facts) -> bool:
    return all(known.get(key, value) == value for key, value in own.items())
