"""What MLflow shows of a table run."""

import shutil
from collections import defaultdict
from collections.abc import Iterator
from functools import partial
from itertools import chain
from pathlib import Path

from dpbench.forks import seat_name
from dpbench.game import Episode, Turn
from dpbench.metrics import EpisodeSummary
from dpbench.prompts import BUILT_IN, Prompts
from dpbench.transcript import outcome
from leaderboard.folders import JOURNAL
from runner.job import Tracked
from runner.models.prices import price_of
from runner.store.journal import Entry
from runner.store.result import Result
from runner.table.config import TableConfig
from runner.table.replay import recorded_episode
from runner.trace import Calls, Span, Trace

TRANSCRIPT = "transcript.txt"
_SERIES = ("deadlock", "throughput", "fairness", "starvation_count", "timesteps", "total_meals")

_Recorded = tuple[Episode, list[tuple[Turn, Entry]]]


def track(folder: Path, result: Result, artifacts: Path) -> Tracked:
    from runner.table.picture import draw_episode  # A sweep needs no Pillow.

    if result.status != "ok":
        return Tracked(traces=[Trace([])])
    for name in (TRANSCRIPT, JOURNAL):
        if (folder / name).is_file():
            shutil.copyfile(folder / name, artifacts / name)
    if (folder / "prompts").is_dir():
        shutil.copytree(folder / "prompts", artifacts / "prompts")
    episodes = [EpisodeSummary(**episode) for episode in result.details["episodes"]]
    shown = next((episode.episode for episode in episodes if episode.deadlock), 0)
    config = TableConfig.model_validate(result.config)
    recorded = partial(recorded_episode, folder, config, result.provenance["table_seed"])
    first = recorded(shown)
    draw_episode(first[0], config.rules, artifacts / "episode.png", result.title)
    others = (recorded(number) for number in range(len(episodes)) if number != shown)
    agents = result.provenance.get("agents", {})
    series: dict[str, list[float | None]] = {
        f"episode/{key}": [float(getattr(e, key)) for e in episodes] for key in _SERIES
    }
    series |= {f"episode/meals_{s}": [e.meals[n] for e in episodes] for n, s in enumerate(agents)}
    marks = {"unreliable": result.metrics["unreliable"], "mixed": agents}
    return Tracked(
        tags={name: "true" for name, holds in marks.items() if holds},
        series=series,
        traces=_traces(folder, config, chain([first], others)),
    )


def _traces(folder: Path, config: TableConfig, episodes: Iterator[_Recorded]) -> Iterator[Trace]:
    calls, prompts, rules = Calls(folder), _prompts(folder, config), config.rules
    prices = {id(model): price_of(model) for model in config.models}
    kinds = {model.agent_kind for model in config.models}
    for episode, turns in episodes:
        asked: dict[tuple[int, int], list[Span]] = defaultdict(list)
        systems: dict[int, str] = {}
        for turn, entry in turns if "model" in kinds else []:
            messages, model = [], config.model_of(turn.seat)
            if prompts and not model.is_free:
                system, user = prompts.render(turn, rules)
                if systems.get(turn.seat) != system:
                    systems[turn.seat] = system
                    messages.append({"role": "system", "content": system})
                messages.append({"role": "user", "content": user})
            spans = calls.spans(seat_name(turn.seat), entry, messages, prices[id(model)])
            asked[turn.step, turn.talk] += spans
        label = "" if "model" in kinds else f" ({min(kinds)})"
        steps = []
        for step in episode.steps:
            for talk, decisions in enumerate([*step.talk, step.decisions]):
                is_talk = talk < len(step.talk)
                name = f"timestep {step.number}{f', talk {talk + 1}' if is_talk else ''}{label}"
                did = {
                    seat_name(seat): " ".join(filter(None, [one.action.name, one.message]))
                    for seat, one in zip(step.seats, decisions, strict=True)
                }
                then = {"ate": list(map(seat_name, step.fed)), "deadlock": step.deadlock}
                outputs = did if is_talk else did | then
                steps.append(Span(name, "CHAIN", None, outputs, asked[step.number, talk], True))
        part = f"episode {episode.number}"
        yield Trace(steps, part, {part: outcome(episode)}, is_indexed=False)


def _prompts(folder: Path, config: TableConfig) -> Prompts | None:
    """Those that the run stored. A stored config never names a file to read."""
    is_stored = (folder / "prompts").is_dir()
    if all(model.is_free for model in config.models) or not (
        is_stored or config.prompt in BUILT_IN
    ):
        return None
    name = str((folder / "prompts").absolute()) if is_stored else config.prompt
    return Prompts.for_table(name, config.rules)
