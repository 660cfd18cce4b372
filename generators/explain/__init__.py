"""Which value of each hidden rule a workspace follows. docs/explain.md gives the method."""

from generators.explain.recording import Recorder
from generators.explain.search import Known, Search
from generators.explain.wording import Wording, wordings

__all__ = ["Known", "Recorder", "Search", "Wording", "wordings"]
