"""The words that readers see for conditions, metrics and suites."""

import math
import re
from collections.abc import Iterator

from generators.info import CATEGORIES
from leaderboard.conditions import SEATS, TITLES
from leaderboard.entries import SUITE, Entry, TeamEntry
from leaderboard.flags import in_words
from leaderboard.interview import allowance_of
from leaderboard.reading import Json
from leaderboard.records import LEVELS, level
from leaderboard.stats.boards import Rank, missing_results
from leaderboard.stats.original import CREDIT
from leaderboard.submission.rules import ORIGINAL, USUAL, follows_original
from leaderboard.text import count
from leaderboard.views.cells import Level

FLAGGED = (
    "Each of these runs scored a provider's fault, a cut reply or a lack of software, so the "
    "figures are not the model's alone."
)
# The published protocol, in the runner's names for its settings.
_PUBLISHED_SAMPLING = {"temperature": 0.2, "max_tokens": 8192, "max_tokens_cap": None}
_PUBLISHED_SETTINGS = {
    **{f"turns.{role}": 20 for role in (*SEATS, "oracle")},
    **{f"message_limit.{role}": None for role in SEATS},
    "turns.restricted": 30,
    "repair_rounds": 2,
    "idle_turns": 3,
    "repeats_to_warn": 3,
    "repeats_after_warning": 2,
    "command_seconds": 60,
    "time_limit_sec": None,
    "output_chars": 4000,
    "error_chars": 2000,
}


def numeric_order(text: str) -> list[tuple[float, str]]:
    """A key that sorts `limit=900` before `limit=2000`."""
    parts = re.findall(r"([0-9]+(?:\.[0-9]+)?)|(.)", text)
    return [(float(number or math.inf), letter) for number, letter in parts]


def condition_title(name: str) -> str:
    """Any team but the published ones says that it is custom."""
    if (questions := allowance_of(name)) is not None:
        return f"Interview, {count(questions, 'question')}"
    return TITLES.get(name) or f"{name.replace('-custom', '')} (custom)"


def group_title(name: str) -> str:
    return CATEGORIES.get(name, name)


def suite_title(suite: str) -> str:
    kind, _, folder = suite.partition(":")
    titles = {SUITE: "Coordbench suite", "published": "Published figures", "exported": "Exported"}
    return titles.get(suite) or f"{kind.capitalize()} suite {folder}".strip()


def level_of(entry: Entry) -> Level | None:
    return None if entry.kind == "published" else Level(level(entry), LEVELS[level(entry)])


def rank_text(rank: Rank | None) -> str | None:
    return rank and "–".join(map(str, dict.fromkeys(rank)))


def run_tags(errors: int, filtered: int, cut_replies: int) -> tuple[str, ...]:
    """What stands beside a score."""
    lost = f"{count(errors, 'run')} in error" + f", {filtered:,} filtered" * bool(filtered)
    cut = f"{cut_replies:,} cut {'reply' if cut_replies == 1 else 'replies'}"
    return (lost,) * bool(errors) + (cut,) * bool(cut_replies)


def flag_statement(entry: Entry) -> str:
    """Empty for an entry that is not flagged."""
    return f"Flagged, since its runs scored {in_words(entry.flags)}." if entry.flags else ""


def settings_statement(model: Json) -> str:
    """A hosted model's settings. Format 1, and a seat that never worked, have fewer to state."""
    remarks = {
        "Asked for but not sent": model.get("not_sent", []),
        "Changed within a run": model.get("varied", []),
    }
    named = {name for names in remarks.values() for name in names}
    parts = [text for name, text in _settings(model) if name not in named]
    more = [f"{title}: {', '.join(names)}" for title, names in remarks.items() if names]
    more += [] if "seed_sent" in model else ["As asked for; what was sent is not known"]
    return ". ".join([", ".join(parts), *more]).removeprefix(". ")


def _settings(model: Json) -> Iterator[tuple[str, str]]:
    temperature, limit = model["temperature"], model["max_tokens"]
    yield "temperature", "no temperature" if temperature is None else f"temperature {temperature}"
    yield "max_tokens", f"{limit:,} output tokens" if limit else "no output limit"
    if cap := model.get("max_tokens_cap"):
        yield "max_tokens_cap", f"raised up to {cap:,} for a cut reply"
    if limits := model.get("max_tokens_sent"):
        yield "max_tokens_sent", "calls had " + " to ".join(f"{n:,}" for n in dict.fromkeys(limits))
    if effort := model["reasoning_effort"]:
        yield "reasoning_effort", f"{effort} reasoning"
    if "seed_sent" in model:
        yield "seed", "a seed for each call" if model["seed_sent"] else "no seed"
    if model["tool_calling"] == "text":
        yield "tool_calling", "tool calls in text"
    if model["own_server"]:
        yield "own_server", "on the submitter's server"
    yield from ((key, f"{key}={value}") for key, value in model["params"].items())


def protocol_statement(entry: TeamEntry) -> str:
    """Whether these results may be read as a reproduction of the TeamBench paper."""
    if entry.suite == "exported":
        return "Computed from the scores in a file that Coordbench exported. Nothing verifies them."
    if entry.kind == "published" and entry.settings:
        return f"Computed from the scores in a result file of the original's harness. {CREDIT}."
    if entry.kind == "published":
        return f"Computed from the per-task scores of an ablation summary. {CREDIT}."
    if entry.flags:
        return flag_statement(entry)
    as_harness = follows_original(entry.settings)
    expected = _PUBLISHED_SETTINGS | (ORIGINAL if as_harness else USUAL)
    changed = [key for key, value in expected.items() if (USUAL | entry.settings).get(key) != value]
    for model in (model for model in entry.models.values() if model["kind"] == "litellm"):
        changed += [key for key, value in _PUBLISHED_SAMPLING.items() if model.get(key) != value]
    if changed:
        usual = "the original's harness" if as_harness else "the published protocol"
        return f"Not {usual}: it changes {', '.join(dict.fromkeys(changed))}."
    if entry.kind != "model":
        rules = "the rules of the original's harness" if as_harness else "the published protocol"
        return f"A {entry.kind} agent under {rules}: no reproduction."
    is_original = entry.suite.startswith("original:")
    if as_harness:
        tasks = "The original's tasks" if is_original else "Another suite"
        return f"{tasks}, by the rules of the original's harness, with our prompts and isolation."
    if missing_results(entry):
        if is_original:
            return "Some of the original's tasks, under our protocol: no reproduction."
        return "Part of the published protocol, on another suite: some runs are missing."
    if is_original:
        return (
            "The original's tasks under our protocol, which is not its harness's: no reproduction."
        )
    return "The same protocol as the TeamBench paper, on another suite: not a reproduction."
