"""What the commands ask of a benchmark."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Mapping, Sequence
from typing import Any, Generic, TypeVar

import pandas as pd

from leaderboard.entries import Entry
from leaderboard.export.stored import StoredRun
from leaderboard.metrics.metric import Metric
from leaderboard.reading import Json
from leaderboard.stats.boards import Rank
from leaderboard.views.cells import Bars, Item, Table

E = TypeVar("E", bound=Entry)


class Benchmark(ABC, Generic[E]):
    """Its part of a submission, and its statistics and pages for a set of entries."""

    name: str
    title: str
    about: str
    """A sentence for the front page."""
    lead: str
    """What a reader of its rankings must know."""
    method: str
    """How `compare` tests a difference."""
    templates = ("board", "agent")
    """Of its page, and of an entry's."""
    is_public = True
    """False in one's own report, which holds no entry to the leaderboard's protocol."""

    def __init__(self, entries: Sequence[E]) -> None:
        self.entries = entries

    @property
    @abstractmethod
    def metrics(self) -> Mapping[str, Metric]: ...

    @abstractmethod
    def drafts(self, runs: list[StoredRun], transcripts: str) -> Iterator[Json]:
        """Submissions, still without their aggregates."""

    @abstractmethod
    def entry(self, document: Json, digest: str) -> E:
        """Raises `FaultError` where the runs contradict each other."""

    @abstractmethod
    def aggregates(self, entry: E, version: int) -> Json:
        """Part of the format: a reader recomputes exactly these."""

    @abstractmethod
    def contents(self, entry: E) -> str: ...

    def why_refused(self, entry: E) -> str:
        """Empty if the public leaderboard takes the entry."""
        return ""

    def why_unranked(self, entry: E) -> str:
        return "flagged" if entry.flags else f"a {entry.kind} agent" * (entry.kind != "model")

    @abstractmethod
    def conditions(self, entry: E) -> Sequence[str]: ...

    @abstractmethod
    def between_conditions(self, entry: E, first: str, second: str) -> Iterator[Json]: ...

    @abstractmethod
    def between_models(self, one: E, other: E) -> Iterator[Json]: ...

    @abstractmethod
    def ranks(self) -> Iterator[tuple[str, E, Rank, Json]]:
        """For each ranked entry: its board, itself, its rank and the figure that decides it."""

    @property
    def page(self) -> str:
        return f"{self.name}.html"

    @property
    @abstractmethod
    def boards(self) -> Sequence[Any]:
        """Each has its `rankings()` and its `overview()`."""

    def overviews(self) -> list[Bars]:
        """For the front page."""
        return [board.overview() for board in self.boards[:1]]

    @abstractmethod
    def runs(self, document: Json, entry: E) -> Iterator[tuple[str, Json]]:
        """What run.html shows of each run, after the heading that it goes under."""

    def teams(self, entries: Sequence[E]) -> list[tuple[str, Json]]:
        """The title and definition of each custom team, once."""
        return []

    def findings(self) -> Iterator[Table]:
        """The figures of entries that have scores and no runs, and so are in no study."""
        return iter(())

    @abstractmethod
    def paper(self, stems: Mapping[Entry, str]) -> Iterator[Item]:
        """What `tables` writes. `stems` has each entry's part of a file's name."""

    @abstractmethod
    def data(self) -> Iterator[tuple[str, pd.DataFrame]]:
        """Every figure in long form, after its part of a file's name."""


def stacked(frames: Mapping[str, pd.DataFrame]) -> pd.DataFrame:
    return pd.concat(frames, names=["entry"]).reset_index(0) if frames else pd.DataFrame()


def error_counts(of: Any, version: int) -> Json:
    added = {"filtered": of.filtered, "cut_replies": of.cut_replies}
    return {"errors": of.errors} | (added if version > 1 else {})


def remarks(entries: Sequence[Entry], sides: Sequence[Any]) -> list[str]:
    """What stands beside a comparison."""
    errors, filtered = sum(s.errors for s in sides), sum(s.filtered for s in sides)
    counts = [f"{errors} in error"] * bool(errors) + [f"{filtered} filtered"] * bool(filtered)
    return ["flagged"] * any(entry.flags for entry in entries) + counts


def in_error(errors: str, filtered: int) -> str:
    return f"{errors} in error" + f", {filtered:,} filtered" * bool(filtered)
