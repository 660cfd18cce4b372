"""What a task in the original's format needs, by a reading of its files. Nothing is run here."""

import json
import re
import sys
from collections.abc import Iterable, Iterator, Mapping, Set
from contextlib import suppress
from dataclasses import replace
from functools import cache, cached_property
from pathlib import Path, PurePosixPath
from typing import Any

from packaging.requirements import InvalidRequirement, Requirement
from packaging.utils import canonicalize_name

from generators import textfiles
from generators.info import read_yaml
from generators.sandbox import File, Tree
from runner.sandbox import Software

PACKAGES = Path(__file__).with_name("packages.yaml")

_MODULE = r"[A-Za-z_][\w.]*"
_IMPORT = re.compile(
    rf"""(?P<tried>\btry:\s*?)?(?:^|-c\ \\?["'])[ \t]*
    (?:from\ (?P<one>{_MODULE})\ import\ |
    import\ (?P<some>{_MODULE}(?:\ as\ \w+)?(?:,\ *{_MODULE}(?:\ as\ \w+)?)*)
    (?=\ *([#;"'\\]|$)))""",
    re.M | re.X,
)
# Only where a command can begin, so not in a comment or in a text that a check looks for.
_INSTALL = re.compile(
    r"(?:^|[;&|(]|\b(?:then|do|if) )[ \t]*(?:python3? -m )?pip3? install (.*?)(?= \d?>|[;&|#)]|$)",
    re.M,
)
_WITH_A_VALUE = re.compile(r"-[ceift]|--(constraint|editable|target|prefix|timeout|.*-url|root.*)")
_ABOVE = re.compile(r"""\(__file__\)(?:\.resolve\(\))?((?:\.parent)+) / ["']([\w-]+)""")
_FAILURE = re.compile(
    r"No module named '?(\w+)|unrecognized arguments: (--[\w-]+)|(?<= )([\w-]+): command not found"
)


class Needs:
    def __init__(self, scripts: Tree, workspace: Tree, texts: Iterable[str] = ()) -> None:
        """`scripts` set the task up and grade it. `texts` are the spec and the brief."""
        self._workspace, self._texts = workspace, "\n".join(texts)
        self._scripts = re.sub(r"(?m)^\s*#.*|\\\n", "", _code(scripts))
        self._paths = [PurePosixPath(path) for path in (*workspace, *scripts)]

    def added_to(self, software: Software) -> Software:
        """The user's own image is taken as it is."""
        if software.image:
            return software
        tools = [name for name in _known()["debian"] if self._has_word(f"{name} ")]
        return replace(software, tools=tuple(tools), requirements=self._requirements)

    @cached_property
    def modules(self) -> list[str]:
        """Those that must be there, even if the checks reach them only once the work is right."""
        by_graders = filter(self._is_foreign, {*_imports(self._scripts)} - self._top_level)
        return sorted({*by_graders, *self._known_modules})

    @property
    def node_packages(self) -> list[str]:
        with suppress(AttributeError, TypeError, ValueError, RecursionError):
            listed = json.loads(_text(self._workspace.get("package.json")))
            return [*listed.get("dependencies", ()), *listed.get("devDependencies", ())]
        return []

    def lacking(self, missed: Iterable[str], is_untouched: bool) -> list[str]:
        """Of what a grader's processes did not find, that which is not the team's to supply.

        Each line is a kind and a name, as the drivers write them.
        """

        def is_lack(kind: str, name: str) -> bool:
            if kind == "module":
                is_given = is_untouched or name in self._imported
                return is_given and name not in self._optional and self._is_foreign(name)
            is_named = is_untouched or self._has_word(name)
            return kind == "need" or (is_named and not self._is_own(name))

        pairs = (line.partition(" ")[::2] for line in missed)
        return sorted({name for kind, name in pairs if is_lack(kind, name)})

    @property
    def absent_parts(self) -> list[str]:
        """Modules of its own packages that the workspace imports, and nobody is to write."""
        relative = re.findall(r"(?m)^from (\.[\w.]+) import ", self._code)
        ours = (m for m in _full_imports(self._code) if m.partition(".")[0] in self._top_level)
        return sorted({m for m in (*ours, *relative) if not self._is_own(m.rpartition(".")[2])})

    @property
    def outside_folders(self) -> list[str]:
        """Those beside the workspace that its code reads, and that no run has."""
        found = (
            name
            for path, item in self._workspace.items()
            for steps, name in _ABOVE.findall(_text(item) if path.endswith(".py") else "")
            if steps.count(".parent") > path.count("/") + 1
        )
        return sorted({*found} - {"workspace", "reports", "submission"})

    @property
    def wants_expected_in_workspace(self) -> bool:
        """Some graders open it there, where no generator writes it."""
        is_opened = re.search(r"""\bopen\(\\?["']expected\.json""", self._scripts)
        return bool(is_opened) and "expected.json" not in self._workspace

    @property
    def snapshots(self) -> Tree:
        """The `.NAME.orig` that a grader compares with, where only an unused `setup.sh` made it."""
        found = {}
        for name in set(re.findall(r"/\.([\w.-]+)\.orig\b", self._scripts)):
            given = [
                one for path, one in self._workspace.items() if PurePosixPath(path).name == name
            ]
            if len(given) == 1 and f".{name}.orig" not in self._workspace:
                found[f".{name}.orig"] = given[0]
        return found

    @property
    def reads_the_work(self) -> bool:
        """False of a grader that only holds a place."""
        return bool(re.search(r"\$\{?[13@*]|workspace|source |^\s*\. ", self._scripts, re.I | re.M))

    @cached_property
    def _requirements(self) -> tuple[str, ...]:
        known = _known()
        pins = {_name(pin): pin for pin in (*known["modules"].values(), *known["words"].values())}
        wanted = {known["modules"][module] for module in self._known_modules}
        marks = set(re.findall(r"mark\.\w+", self._code))
        wanted |= {p for word, p in known["words"].items() if word in marks or self._has_word(word)}
        # A workspace may list anything, such as what an audit is to remove.
        listed = (_name(one) for one in _parsed(self._lines("requirements.txt")))
        wanted |= {pins[name] for name in listed if name in pins}
        chosen = {_name(pin): pin for pin in wanted}
        for asked in _parsed(self._installed()):
            name = _name(asked)
            if name in pins and not asked.extras and pins[name].split("==")[1] in asked.specifier:
                chosen[name] = pins[name]
            elif name not in known["standard"] or _has_upper_bound(asked):
                chosen[name] = str(asked)
        local = {canonicalize_name(name) for name in self._top_level}
        return tuple(pin for name, pin in chosen.items() if name not in local)

    def _installed(self) -> Iterator[str]:
        """What the scripts themselves would have pip install."""
        for arguments in _INSTALL.findall(self._scripts):
            words = [word.strip("\"'") for word in arguments.split()]
            for before, word in zip(["", *words], words, strict=False):
                if before in ("-r", "--requirement"):
                    yield from self._lines(re.sub(r"^(\$\{?\w+\}?|\.)/", "", word))
                elif not _WITH_A_VALUE.fullmatch(before):
                    yield word

    def _lines(self, path: str) -> list[str]:
        return [line.partition("#")[0] for line in _text(self._workspace.get(path)).splitlines()]

    @cached_property
    def _code(self) -> str:
        return _code(self._workspace)

    @cached_property
    def _imported(self) -> set[str]:
        return {*_imports(self._scripts), *_imports(self._code)}

    @cached_property
    def _optional(self) -> set[str]:
        """The workspace's code can do without these. A grader's `try` only hides the failure."""
        return self._imported - {*_imports(self._scripts), *_imports(self._code, tried=False)}

    @cached_property
    def _known_modules(self) -> set[str]:
        """Also those that the work is told to use, as in "move to `httpx`"."""
        named = {*self._imported, *_imports(self._texts), *re.findall(r"`(\w+)[`.]", self._texts)}
        return named.intersection(_known()["modules"]) - self._top_level - self._to_write

    @cached_property
    def _to_write(self) -> set[str]:
        return set(re.findall(r"(?<![\w/.-])(\w+)\.py\b", self._texts))

    @cached_property
    def _top_level(self) -> set[str]:
        """The task's own modules and packages that an `import` may find."""
        packages = {path.parent for path in self._paths if path.name == "__init__.py"}
        places = (p for path in self._paths if path.suffix == ".py" for p in (path, *path.parents))
        return {place.stem for place in places if place.parent not in packages - {PurePosixPath()}}

    def _is_foreign(self, module: str) -> bool:
        """A known package also counts if the task has a copy that its checks do not find."""
        if module.partition(".")[0] in sys.stdlib_module_names or module in self._to_write:
            return False
        return module in _known()["modules"] or not self._is_own(module.rpartition(".")[2])

    def _is_own(self, name: str) -> bool:
        """The task has it somewhere, or has the team write it."""
        if any(name in (*path.parts, path.stem) for path in self._paths):
            return True
        asked_for = rf"(?<![\w-]){re.escape(name)}(\.py\b|/)"
        return bool(re.search(asked_for, f"{self._texts}\n{self._scripts}"))

    def _has_word(self, word: str) -> bool:
        end = "" if word.endswith(" ") else r"(?!\w)"
        return bool(re.search(rf"(?<![\w-]){re.escape(word)}{end}", self._scripts))


def missed_in(names: Set[str], results: Iterable[str]) -> list[str]:
    """Those of these packages and paths for whose want a command or a tool failed."""
    pins, told = _known()["modules"] | _known()["words"], "\n".join(results if names else ())
    words = (word for found in _FAILURE.findall(told) for word in found)
    packages = {canonicalize_name(pins.get(word, word).split("==")[0]) for word in words}
    paths = (name for name in names if name.startswith("/"))
    refused = {path for path in paths if re.search(rf"(?<!\w){path}.*(No such|Read-only)", told)}
    return sorted({*packages, *refused} & names)


def package_names(software: Software) -> list[str]:
    return sorted([*software.tools, *map(_name, software.requirements)])


@cache
def _known() -> Mapping[str, Any]:
    return read_yaml(PACKAGES)


def _imports(code: str, tried: bool | None = None) -> Iterator[str]:
    return (name.partition(".")[0] for name in _full_imports(code, tried))


def _full_imports(code: str, tried: bool | None = None) -> Iterator[str]:
    for found in _IMPORT.finditer(code):
        if tried in (None, bool(found["tried"])):
            names = (found["one"] or found["some"]).split(",")
            yield from (name.split()[0] for name in names)


def _parsed(lines: Iterable[str]) -> Iterator[Requirement]:
    """Only names of the index: no option, path or address."""
    for line in lines:
        with suppress(InvalidRequirement):
            found = Requirement(line)
            if not (found.url or found.name.endswith((".whl", ".zip", ".gz", ".txt"))):
                yield found


def _has_upper_bound(requirement: Requirement) -> bool:
    return any(one.operator not in (">", ">=") for one in requirement.specifier)


def _name(requirement: Requirement | str) -> str:
    return canonicalize_name(Requirement(str(requirement)).name)


def _code(tree: Tree) -> str:
    return "\n".join(_text(item) for path, item in tree.items() if path.endswith((".py", ".sh")))


def _text(item: object) -> str:
    return textfiles.decode(item.content, errors="replace") if isinstance(item, File) else ""
