"""Subclass `ToolCallAdapter` to put a model of your own in a team."""

from abc import ABC, abstractmethod
from dataclasses import dataclass, field
from typing import Any

__all__ = ["AdapterResponse", "ToolCallAdapter"]


@dataclass
class AdapterResponse:
    text: str = ""
    tool_calls: list[dict[str, Any]] = field(default_factory=list)
    """Each is `{"name": …, "args": {…}}`."""
    done: bool = False


class ToolCallAdapter(ABC):
    @abstractmethod
    def generate_with_tools(
        self, messages: list[dict[str, str]], system_prompt: str, tools: list[dict[str, Any]]
    ) -> AdapterResponse:
        """Answer `user` and `assistant` messages. A tool has a name, description and parameters."""

    def get_usage(self) -> dict[str, int]:
        """`input_tokens`, `output_tokens` and `total_tokens` of all calls so far, where known."""
        return {}
