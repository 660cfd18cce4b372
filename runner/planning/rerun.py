"""A stored config as the base of a job, under the user's own settings."""

from collections.abc import Collection, Mapping
from pathlib import Path
from typing import Any

from runner.config.foreign import marked
from runner.config.values import Values, merged
from runner.errors import UserError
from runner.store.config import is_built_in_prompt, read_config

_NO_STORED_CAP = {"max_tokens_cap": "auto"}


def stored_base(path: Path, chosen_groups: Collection[str], own: Values) -> Values:
    """The stored values, less those that the user's `own` make void."""
    stored = {k: v for k, v in marked(read_config(path)).items() if k not in chosen_groups}
    if "condition" in chosen_groups:  # The stored roles hold the stored condition's changes.
        stored.pop("role", None)
    if "prompt" in stored and not is_built_in_prompt(stored["prompt"]) and "prompt" not in own:
        _require_no_link(Path(stored["prompt"]))
    if _sets(own.get("model"), "max_tokens"):
        stored = merged(stored, {"model": _NO_STORED_CAP})
    roles = own.get("roles")
    for role, settings in roles.items() if isinstance(roles, Mapping) else ():
        is_another = _sets(settings, "option") or _sets(settings, "kind")
        if is_another and isinstance(stored.get("roles"), dict):
            stored["roles"].pop(role, None)
        elif _sets(settings, "max_tokens") and not _sets(own.get("model"), "max_tokens_cap"):
            stored = merged(stored, {"roles": {role: _NO_STORED_CAP}})
    return stored


def _require_no_link(prompts: Path) -> None:
    """Prompts are sent to a server, so they must not stand for other files of the user's."""
    for file in (prompts, *prompts.glob("*")):
        if file.is_symlink():
            raise UserError(
                f"{file} is a link, and could send any file of yours.\n"
                "Put a copy in its place, or name the folder yourself with prompt=FOLDER."
            )


def _sets(model: Any, key: str) -> bool:
    return isinstance(model, Mapping) and key in model
