"""Models: one small protocol, and everything that stands between a job and a paid call."""

from runner.models.base import ContextFullError, Message, Model, Reply, Request, ToolCall

__all__ = ["ContextFullError", "Message", "Model", "Reply", "Request", "ToolCall"]
