"""Tab completion, with Hydra's commands. Its own script cannot complete `python -m`."""

import os
import re
from collections.abc import Sequence
from pathlib import Path

from runner.config.groups import Groups, create_hydra
from runner.config.values import keys_of
from runner.errors import UserError
from runner.job import benchmarks, job_type

GROUPS = ("experiment", "model", "condition", "role", "table", "prompt", "seeds")

_BASH = r"""_coordbench() {
    local line=${COMP_LINE:0:COMP_POINT} IFS=$' \t\n'
    [[ $line == *" -m runner "* ]] || return 0
    COMPREPLY=($(COMP_LINE=$line "$1" -m runner -sc query=bash 2>/dev/null))
    # The shell replaces only what follows the last =, or the last @.
    local word=${line##* }
    COMPREPLY=("${COMPREPLY[@]#"${word%"$2"}"}")
}
complete -o nospace -o default -F _coordbench python python3"""
_SCRIPTS = {"install=bash": _BASH, "uninstall=bash": "complete -r python python3"}


def answer(arguments: Sequence[str]) -> str:
    if list(arguments) == ["query=bash"]:
        return " ".join(_candidates(os.environ.get("COMP_LINE", "")))
    if len(arguments) != 1 or arguments[0] not in _SCRIPTS:
        raise UserError(
            "--shell-completion takes install=bash or uninstall=bash.\n"
            'Set it up with: eval "$(python -m runner -sc install=bash)"'
        )
    return _SCRIPTS[arguments[0]]


def _candidates(line: str) -> list[str]:
    named = re.findall(r"(?:--config-dir|-cd)[ =]+(\S+) ", line)
    groups = Groups(create_hydra([Path(name).expanduser() for name in named]).config_loader)
    word = line.rpartition(" ")[2]
    key, equals, value = (bare := word.lstrip("+~")).partition("=")
    if equals:
        seat = re.fullmatch(r"(roles?)\.\w+", key)
        group = {"roles": "model", "role": "role"}[seat[1]] if seat else key.partition("@")[0]
        begun, known = value.rpartition(",")[2], groups.options(group)
    else:
        keys = {key for name in benchmarks() for key in keys_of(job_type(name).config_type)}
        keys |= {
            f"{above}.{name}" for above in ("roles", "role") for name in groups.options("role")
        }
        keys |= {*GROUPS, "rerun", "hydra/launcher", "hydra/sweeper"}
        begun, known = bare, [f"{key}=" for key in sorted(keys - {"role", "roles", "team"})]
    return [word + name.removeprefix(begun) for name in known if name.startswith(begun)]
