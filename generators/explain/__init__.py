"""Which value of each hidden rule a workspace follows. docs/explain.md gives the method."""

from generators.explain.recording import Recorder
from generators.explain.search import Search
from generators.explain.wording import Wording, wordings

__all__ = ["Recorder", "Search", "Wording", "wordings"]
