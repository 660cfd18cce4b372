"""The keys that take text. Read as a number, `1.10` would name the model `1.1`."""

import re

from generators.yamlfiles import ITEM, Place

_TEXTS = {
    *("experiment", "task", "condition", "model", "table", "prompt", "seeds", "rerun"),
    *("name", "label", "target", "path", "base_url", "server", "served_as", "reasoning_effort"),
    *("api_key", "api_key_env", "output_dir", "mlflow_experiment", "tasks_dir", "image"),
    *("objective", "repair_prompt", "system", "opening", "notice", "published", "prompt_variant"),
}
_LISTS_OF_TEXTS = {"accept_endings", "packages"}


def is_text(place: Place) -> bool:
    """For a place in an override or in any config file. A key may be dotted, or `override /x`."""
    if "@" in place[-1]:  # GROUP@PACKAGE takes an option's name.
        return True
    *above, last = re.split(r"[./]| +", ".".join(place))
    if above[:3] == ["hydra", "sweeper", "params"]:
        above = above[3:]
    elif above[:1] == ["hydra"] and above[1:3] != ["sweeper", "exclude"]:
        return False
    parent = above[-1] if above else ""
    if "params" in above:  # Only the server knows their types.
        return parent.endswith("headers")
    if last == ITEM:
        return parent in _LISTS_OF_TEXTS
    return last in _TEXTS or last in _LISTS_OF_TEXTS or parent in ("roles", "role")
