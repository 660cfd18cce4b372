"""A table's decisions in the journal."""

import json
from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache

from dpbench.game import Turn
from dpbench.replies import Decision, format_reply, parse_reply
from dpbench.rules import Action
from leaderboard.folders import RUN_FORMAT
from runner.models import Reply
from runner.models.replies.messages import reasoning_of
from runner.store.journal import Entry


def position(turn: Turn) -> dict[str, int]:
    return {"episode": turn.episode, "step": turn.step, "talk": turn.talk, "seat": turn.seat}


def read_reply(reply: Reply, parser: str) -> Decision:
    decision = parse_reply(reply.text, parser, truncated=reply.finish_reason == "length")
    invalid = decision.invalid
    if invalid and reply.finish_reason == "content_filter":
        invalid = "filtered"
    if reply.is_mended and reply.message and not decision.thinking:
        decision = replace(decision, thinking=reasoning_of(reply) or None)
    usage = {key: getattr(reply, key) for key in ("tokens_in", "tokens_out", "latency_ms")}
    return replace(decision, invalid=invalid, **usage)


def read_entry(entry: Entry, parser: str) -> Decision:
    if "decision" not in entry:
        return read_reply(Reply.from_entry(entry), parser)
    decided = entry["decision"]
    return Decision(**decided | {"action": Action[decided["action"]]})


def free_entries(turns: Sequence[Turn], decisions: Sequence[Decision], source: str) -> str:
    """The lines of one step's scripted or replayed decisions. By hand, as there may be millions."""
    episode, step, talk, *_ = turns[0]
    start = (
        f'{{"format_version": {RUN_FORMAT}, '
        f'"position": {{"episode": {episode}, "step": {step}, "talk": {talk}, "seat": '
    )
    pairs = zip(turns, decisions, strict=True)
    return "".join([start + _rest(turn.seat, decision, source) for turn, decision in pairs])


def free_entry(decision: Decision, source: str) -> Entry:
    known = {key: getattr(decision, key) for key in Decision.__slots__}
    decided = {key: value for key, value in known.items() if value is not None}
    return {
        "source": source,
        "text": format_reply(decision),
        "decision": decided | {"action": decision.action.name},
    }


@lru_cache(maxsize=1024)
def _rest(seat: int, decision: Decision, source: str) -> str:
    return f"{seat}}}, {json.dumps(free_entry(decision, source)).removeprefix('{')}\n"
