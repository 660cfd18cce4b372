"""What a run's format 1 entries show to have been scored, though it was not the model's doing.

The runner that wrote those entries played every reply that came. Later ones play no fault.
"""

import re
from collections.abc import Iterable, Iterator
from itertools import permutations, starmap, takewhile

from leaderboard.journal import is_format_1, is_live, seat_of, seated
from leaderboard.model_names import is_own_name, same_model
from leaderboard.prompt_counts import PromptCount, is_prompt_cut
from leaderboard.submission.reading import Json

FLAGS = {
    "cut_reply": "a reply that was cut at the token limit",
    "filtered": "a reply that a filter stopped",
    "bad_ending": "a reply that ended in a fault",
    "empty_reply": "an empty reply with no output token",
    "false_context_full": "a refusal that was taken for a full context window",
    "prompt_cut": "a prompt that the server cut",
    "model_changed": "a change of model within the run",
    "other_model": "replies from another model than the one asked for",
}
# In LiteLLM's names, which are all that format 1 holds.
_NORMAL_ENDINGS = (None, "stop", "tool_calls", "function_call")
_FLAGGED_ENDINGS = {"length": "cut_reply", "content_filter": "filtered"}
_ABOUT_TOKENS = re.compile(
    r"token|context.?(length|window|size)|prompt is too long|maximum prompt length", re.I
)
_NOT_THE_WINDOW = re.compile(
    r"context size has been exceeded|kv.?cache|rate.?limit|per (min|hour|day)|failed_generation",
    re.I,
)
_BARE_NAMES_OF = ("openai", "anthropic", "gemini", "xai")


def flags_of(result: Json, journal: Iterable[Json]) -> list[str]:
    """Keys of `FLAGS`. The journal is read only if it could matter, and only as far as it does."""
    seats = seated(result) if result["status"] == "ok" else {}
    if not (models := {seat: model for seat, model in seats.items() if is_live(model)}):
        return []
    entries = [e for e in takewhile(is_format_1, journal) if is_scored(e, result)]
    found = {
        flag
        for seat, model in models.items()
        for flag in _seat_flags(model, [entry for entry in entries if seat_of(entry) == seat])
    }
    return [flag for flag in FLAGS if flag in found]


def is_scored(entry: Json, result: Json) -> bool:
    """A table's journal may hold more episodes than its result."""
    episode = entry["position"].get("episode")
    return episode is None or episode < len(result["details"]["episodes"])


def in_words(flags: Iterable[str]) -> str:
    return "; ".join(FLAGS[flag] for flag in flags)


def _seat_flags(model: Json, entries: list[Json]) -> Iterator[str]:
    conversations: dict[int, list[Json]] = {}
    for entry in entries:
        if "phase" in entry["position"]:
            conversations.setdefault(entry["position"]["phase"], []).append(entry)
        if entry["position"].get("event") == "context_full" and not _was_full(entry):
            yield "false_context_full"
        if "text" in entry and (flag := _reply_flag(model, entry)):
            yield flag
    # An adapter may shorten its own conversation on purpose.
    if model["kind"] == "litellm" and "prompt_cut" not in model.get("accept_endings", ()):
        for counts in map(_prompt_counts, conversations.values()):
            if any(is_prompt_cut(counts[: last + 1]) for last in range(len(counts))):
                yield "prompt_cut"
    answered = {entry["model_id"] for entry in entries if entry.get("model_id")}
    if not all(starmap(same_model, permutations(answered, 2))):
        yield "model_changed"
    asked = model.get("served_as") or (_has_providers_name(model) and model["name"])
    if asked and not all(same_model(asked, name) for name in answered):
        yield "other_model"


def _reply_flag(model: Json, reply: Json) -> str | None:
    ending = reply.get("finish_reason")
    if ending not in (*_NORMAL_ENDINGS, *model.get("accept_endings", ())):
        return _FLAGGED_ENDINGS.get(ending or "", "bad_ending")
    said = (reply["text"] or "").strip() or reply.get("tool_calls") or _has_reasoning(reply)
    # A user's function that counts no tokens may well mean its silence.
    tokens = reply.get("tokens_out", 0 if model["kind"] == "litellm" else None)
    return "empty_reply" if not (said or reply.get("done")) and tokens == 0 else None


def _has_reasoning(reply: Json) -> bool:
    return any(re.search("reasoning|thinking", key) for key in reply.get("message") or ())


def _was_full(event: Json) -> bool:
    """The server's words are in brackets, after the runner's own."""
    words = event["error"].partition("(HTTP ")[2] or event["error"]
    is_about_the_window = _ABOUT_TOKENS.search(words) and not _NOT_THE_WINDOW.search(words)
    return event["position"]["turn"] > 1 and bool(is_about_the_window)


def _prompt_counts(conversation: list[Json]) -> list[PromptCount]:
    counts, characters, reasoning = [], 0, 0
    for entry in conversation:
        if "text" in entry:
            counts.append(PromptCount(entry.get("tokens_in"), characters, reasoning))
            thought, _, answer = (entry["text"] or "").rpartition("</think>")
            calls = entry.get("tool_calls") or []
            characters += len(answer) + sum(len(call["arguments"]) for call in calls)
            at_most = entry.get("tokens_out", 0) if thought or _has_reasoning(entry) else 0
            reasoning += entry.get("tokens_reasoning") or at_most
        elif "result" in entry:
            characters += len(entry["result"].get("text", ""))
    return counts


def _has_providers_name(model: Json) -> bool:
    if model["kind"] != "litellm":
        return False
    providers = ("openai",) if model["base_url"] else _BARE_NAMES_OF
    return any(map(is_own_name, [model["name"], *(f"{p}/{model['name']}" for p in providers)]))
