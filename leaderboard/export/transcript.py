"""A team run's journal as plain events: who, what, and the text."""

import json
from collections.abc import Iterator

from leaderboard.export.stored import StoredRun
from leaderboard.reading import Json

Event = list[str]

# The characters that an outline keeps of each kind of event, and of a whole run.
_OUTLINE = {"message": 1500, "says": 200, "calls": 120}
_OUTLINE_TOTAL = 8000


def transcript_of(run: StoredRun, *, whole: bool) -> list[Event]:
    """An outline has the messages, and the start of each reply and call. It has no tool output."""
    events = [event for entry in run.journal() for event in _events(entry)]
    if whole:
        failed = (c for c in run.result["details"]["score"].get("checks") or [] if not c["ok"])
        return events + [["grader", "failed", f"{c['name']}: {c.get('detail')}"] for c in failed]
    return outline(events)


def outline(events: list[Event]) -> list[Event]:
    events = [
        [who, what, _cut(text, _OUTLINE[what])] for who, what, text in events if what in _OUTLINE
    ]
    room = _OUTLINE_TOTAL
    for place, (*_, text) in enumerate(events):
        if (room := room - len(text) - 25) < 0:
            return [*events[:place], ["runner", "note", f"{len(events) - place} events are cut."]]
    return events


def _events(entry: Json) -> Iterator[Event]:
    role = str(entry.get("position", {}).get("role", "runner"))
    if result := entry.get("result"):
        yield [role, "error" if result.get("is_error") else "result", str(result.get("text", ""))]
    if text := entry.get("text"):
        yield [role, "says", text]
    for call in entry.get("tool_calls") or []:
        arguments = _arguments(call["arguments"])
        content = str(arguments.pop("content", ""))
        target = " ".join(map(str, arguments.values()))
        if call["name"] == "ask":
            yield [role, "message", f"Asks:\n{target}"]
        elif call["name"] == "send_message":
            yield [role, "message", f"To {target}:\n{content}"]
        else:
            yield [role, "calls", f"{call['name']} {target}\n{content}".strip()]


def _arguments(text: str) -> Json:
    try:
        arguments = json.loads(text)
    except (ValueError, RecursionError):
        arguments = None
    return arguments if isinstance(arguments, dict) else {"content": text}


def _cut(text: str, length: int) -> str:
    return text if len(text) <= length else f"{text[:length]}…"
