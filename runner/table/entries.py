"""A table's decisions in the journal."""

import json
from dataclasses import replace
from functools import lru_cache

from dpbench.game import Turn
from dpbench.replies import Decision, format_reply, parse_reply
from dpbench.rules import Action
from runner.models import Reply
from runner.store.files import FORMAT_VERSION
from runner.store.journal import Entry


def position(turn: Turn) -> dict[str, int]:
    return {"episode": turn.episode, "step": turn.step, "talk": turn.talk, "seat": turn.seat}


def read_reply(reply: Reply, parser: str) -> Decision:
    decision = parse_reply(reply.text, parser, truncated=reply.finish_reason == "length")
    invalid = decision.invalid
    if invalid and reply.finish_reason == "content_filter":
        invalid = "filtered"
    usage = {key: getattr(reply, key) for key in ("tokens_in", "tokens_out", "latency_ms")}
    return replace(decision, invalid=invalid, **usage)


def read_entry(entry: Entry, parser: str) -> Decision:
    if "decision" not in entry:
        return read_reply(Reply.from_entry(entry), parser)
    decided = entry["decision"]
    return Decision(**decided | {"action": Action[decided["action"]]})


def free_entry(turn: Turn, decision: Decision, source: str) -> str:
    """The line for a scripted or replayed decision. By hand, as millions may be written."""
    return (
        f'{{"format_version": {FORMAT_VERSION}, "position": {{"episode": {turn.episode}, '
        f'"step": {turn.step}, "talk": {turn.talk}, "seat": {turn.seat}}}, '
        f"{_content(decision, source)}\n"
    )


@lru_cache(maxsize=256)
def _content(decision: Decision, source: str) -> str:
    known = {key: getattr(decision, key) for key in Decision.__slots__}
    decided = {key: value for key, value in known.items() if value is not None}
    content = {
        "source": source,
        "text": format_reply(decision),
        "decision": decided | {"action": decision.action.name},
    }
    return json.dumps(content).removeprefix("{")
