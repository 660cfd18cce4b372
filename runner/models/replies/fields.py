"""The fields of a message that are the server's own, and so may go back to it."""

from typing import Any

_ADDED = "provider_specific_fields"
# LiteLLM moves the fields that it does not know in there...
_MOVED = ("reasoning", "reasoning_details", "reasoning_text", "extra_content")
# ...and keeps there what it needs to write another protocol's message again.
_NEEDED = ("signature", "compaction", "server_", "_results")


def own_fields(message: dict[str, Any]) -> dict[str, Any]:
    """Without its role, what is null or an empty list, and what LiteLLM has added.

    An empty string stays: DeepSeek wants even an empty `reasoning_content` back.
    """
    fields = {key: value for key, value in message.items() if _is_given(value) and key != "role"}
    added = {key: value for key, value in fields.pop(_ADDED, {}).items() if _is_given(value)}
    if "reasoning" in added and added["reasoning"] == fields.get("reasoning_content"):
        del fields["reasoning_content"]
    fields = {key: added[key] for key in _MOVED if key in added} | fields
    needed = {key: value for key, value in added.items() if any(w in key for w in _NEEDED)}
    return fields | {_ADDED: needed} if needed else fields


def _is_given(value: Any) -> bool:
    return value is not None and value != [] and value != {}
