"""Runs in the container: calls one function of the work on each list of arguments."""

import importlib
import json
import os
import sys
from typing import Any


def plain(value: Any) -> Any:
    """What stands for a value that JSON lacks."""
    if hasattr(value, "__dataclass_fields__"):
        return {name: getattr(value, name) for name in value.__dataclass_fields__}
    if hasattr(value, "isoformat"):
        return value.isoformat()
    if isinstance(value, set | frozenset):
        return sorted(value)
    if isinstance(value, bytes | bytearray):
        return value.hex()
    if hasattr(value, "keys"):
        return dict(value)
    return list(value) if hasattr(value, "__iter__") else str(value)


def outcome(function: Any, arguments: list[Any]) -> str:
    try:
        value = function(*arguments)
        if hasattr(value, "__await__"):
            value = importlib.import_module("asyncio").run(value)
        return json.dumps({"value": value}, default=plain)
    except Exception as error:
        names = [kind.__name__ for kind in type(error).__mro__]
        return json.dumps({"raised": names, "message": str(error)[:300]})


def main() -> None:
    request = json.load(sys.stdin)
    answer = os.fdopen(os.dup(1), "w")
    os.dup2(os.open(os.devnull, os.O_WRONLY), 1)  # What the work prints is not its result.
    path = request["path"].removesuffix(".py")
    sys.path.insert(0, os.getcwd())  # noqa: PTH109 (pathlib is slow to import)
    if path.startswith("/"):
        folder, _, path = path.rpartition("/")
        sys.path.insert(0, folder)
    function: Any = importlib.import_module(path.replace("/", "."))
    for name in request["function"].split("."):
        function = getattr(function, name)
    results = ",".join(outcome(function, arguments) for arguments in request["calls"])
    print(f"[{results}]", file=answer, flush=True)
    os._exit(0)  # Without waiting for threads that the work left running.


if __name__ == "__main__":
    main()
