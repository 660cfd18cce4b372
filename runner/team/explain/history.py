"""What a run's journal tells of its rules: the messages, each phase's work, and the verdicts."""

from collections.abc import Collection, Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING

from generators.byproducts import without_byproducts
from generators.sandbox import File, Link, Tree
from generators.score import read_attestation
from leaderboard.folders import JOURNAL
from runner import sandbox
from runner.store.journal import Entry, read_entries
from runner.team.containers.checkpoint import EARLIER_FILES, Changes, blob_name
from runner.team.protocol.messages import Message
from runner.team.protocol.tools import json_object
from runner.team.tasks.work import difference, laid_over

if TYPE_CHECKING:
    from generators.task import Instance

_LOST = File(b"\0lost")


@dataclass
class Stage:
    """A phase of a role that works on the workspace."""

    phase: int
    role: str
    tree: Tree | None
    """What it left, or None where the run does not hold all of that."""
    verdict: str | None = None
    """What a Verifier then said of it."""


@dataclass
class History:
    messages: list[Message] = field(default_factory=list)
    stages: list[Stage] = field(default_factory=list)
    has_verifier: bool = False


def read_history(
    folder: Path, instance: "Instance", final: Tree, workers: Collection[str], attester: str | None
) -> History:
    """A role that attests its own work is no Verifier."""
    history = History(has_verifier=attester is not None and attester not in workers)
    entries = list(read_entries(folder / JOURNAL))
    history.messages = [Message(**entry["posted"]) for entry in entries if "posted" in entry]
    files = _Files(folder, instance, final, entries)
    stages, before = history.stages, Changes()
    for end, changes in _phase_ends(entries):
        phase, role = end["position"]["phase"], end["position"]["role"]
        if role in workers or changes != before:  # Where nothing is enforced, anyone can write.
            stages.append(Stage(phase, role, files.tree(changes)))
        if role == attester and history.has_verifier and stages:
            verdict = read_attestation(end["attestation"], instance.task_id)
            stages[-1].verdict = verdict if verdict in ("pass", "fail") else None
        before = changes
    if stages:
        stages[-1].tree = final
    return history


def _phase_ends(entries: list[Entry]) -> list[tuple[Entry, Changes]]:
    """With all changes to the workspace so far. A phase ends after the answers given in it."""
    changes, ends = Changes(), {}
    for entry in entries:
        if isinstance(own := entry.get("changes"), dict):  # A reply's are a list of notes.
            changes |= {path: node for path, node in own.items() if path.startswith("workspace/")}
        if entry["position"].get("event") == "end":
            ends[entry["position"]["phase"]] = entry, dict(changes)
    return list(ends.values())


class _Files:
    """The journal names each file by a digest. Its content is wherever the run still has it."""

    def __init__(self, folder: Path, instance: "Instance", final: Tree, entries: list[Entry]):
        self._folder, self._generated = folder, instance.workspace_tree()
        self._texts = instance.spec_md, instance.brief_md
        items = (*self._generated.values(), *final.values())
        contents = [*(item.content for item in items if isinstance(item, File)), *_written(entries)]
        self._contents = {blob_name(content): content for content in contents}

    def tree(self, changes: Mapping[str, str | None]) -> Tree | None:
        """As it would have been graded."""
        tree = dict(self._generated)
        for place, node in changes.items():
            tree.pop(path := place.removeprefix("workspace/"), None)
            kind, _, rest = (node or "").partition(" ")
            if kind in ("file", "link"):
                tree[path] = Link(rest) if kind == "link" else self._file(place, *rest.split())
        left = without_byproducts(tree, self._generated, self._texts)
        graded = laid_over(self._generated, difference(self._generated, left))
        return None if _LOST in graded.values() else graded

    def _file(self, place: str, mode: str, name: str) -> File:
        for path in () if name in self._contents else (f"{EARLIER_FILES}/{name}", place):
            with suppress(OSError, ValueError):
                content = sandbox.read_file(self._folder, path, sandbox.Limits().disk_bytes)
                self._contents[blob_name(content)] = content
        if name not in self._contents:
            return _LOST
        return File(self._contents[name], executable=bool(int(mode, 8) & 0o100))


def _written(entries: list[Entry]) -> Iterator[bytes]:
    """A run from before `EARLIER_FILES` has only what went through the tool `write`."""
    for call in (call for entry in entries for call in entry.get("tool_calls") or []):
        if isinstance(content := (json_object(call["arguments"]) or {}).get("content"), str):
            yield content.encode(errors="replace")
