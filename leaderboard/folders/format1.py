"""What later formats store in a result, worked out from a journal of format 1.

Release 0.1.0 wrote that format. It played every reply that came, so its runs may be flagged.
"""

import re
from collections.abc import Iterable, Iterator
from itertools import permutations, starmap
from typing import NamedTuple

from leaderboard.flags import FLAGS
from leaderboard.folders.files import Json
from leaderboard.model_names import is_own_name, same_model
from leaderboard.prompt_counts import PromptCount, is_prompt_cut
from leaderboard.seats import is_live, seat_of, seated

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


class Format1Calls(NamedTuple):
    exists: bool
    is_whole: bool
    """The journal has no entry in a later format."""
    flags: list[str]
    cut_replies: int
    requests: dict[str, list[Json]]


def is_format_1(stored: Json) -> bool:
    """Of a result or an entry. A journal only grows, so such entries are at its start."""
    return bool(stored.get("format_version", 1) == 1)


def format_1_calls(result: Json, journal: Iterable[Json]) -> Format1Calls:
    """The journal is read only if it could matter, and only as far as it does."""
    seats = seated(result) if result["status"] == "ok" else {}
    models = {seat: model for seat, model in seats.items() if is_live(model)}
    entries, is_whole = [], True
    for entry in journal if models else ():
        if not (is_whole := is_format_1(entry)):
            break
        if _is_scored(entry, result):
            entries.append(entry)
    found = {
        flag
        for seat, model in models.items()
        for flag in _seat_flags(model, [entry for entry in entries if seat_of(entry) == seat])
    }
    if result["status"] == "ok" and result["details"].get("lacked"):  # Found by a regrading.
        found.add("lacked_software")
    requests: dict[str, list[Json]] = {}
    for entry in entries:
        if entry.get("sent") is not None and "role" in entry["position"]:
            requests.setdefault(seat_of(entry), []).append(entry["sent"])
    cut = sum(entry.get("finish_reason") == "length" for entry in entries)
    exists, flags = bool(entries) or is_format_1(result), [flag for flag in FLAGS if flag in found]
    return Format1Calls(exists, exists and is_whole, flags, cut, requests)


def flags_of(result: Json, journal: Iterable[Json]) -> list[str]:
    """Keys of `FLAGS`."""
    return format_1_calls(result, journal).flags


def requests_by_seat(result: Json, calls: Format1Calls) -> dict[str, list[Json]]:
    """A result of format 1 has one list of requests for a whole team."""
    provenance, models = result["provenance"], list(seated(result).items())
    by_seat: dict[str, list[Json]] = provenance.get("sent_by_seat") or calls.requests
    if by_seat or any(model != models[0][1] for _, model in models):
        return by_seat
    return {seat: provenance.get("sent", []) for seat, _ in models}


def _is_scored(entry: Json, result: Json) -> bool:
    """A table's journal may hold more episodes than its result."""
    episode = entry["position"].get("episode")
    return episode is None or episode < len(result["details"]["episodes"])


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
