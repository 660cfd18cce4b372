"""What tools leave beside the work: virtual environments, packages and Git repositories.

A by-product is deleted, not hidden from the checks: what no guard sees cannot run either.
"""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Set
from itertools import accumulate, chain

from generators.sandbox import File, Tree

_INSTALLERS = ("pip", "setuptools", "pkg_resources")
_NEVER_RUN = re.compile(r"(\.md|\.rst|(^|/)\.\w*ignore)$")


def without_byproducts(tree: Tree, given: Tree, texts: Iterable[str]) -> Tree:
    """The tree, less each by-product that the task did not give and that nothing names.

    `texts` are the spec and the brief, which may ask for one. The work names one to use it.
    """
    names: dict[str, set[str]] = defaultdict(set)
    for path in tree:
        for folder, its_names in _byproducts_above(path, tree):
            names[folder].update(its_names)
    for path in given:
        for folder in _folders(path):
            names.pop(folder, None)
    if not names:
        return tree

    sources = (
        item.content.decode(errors="replace") if isinstance(item, File) else item.target
        for path, item in _outside(tree, names.keys()).items()
        if not _NEVER_RUN.search(path)
    )
    sought = {word for name in chain(*names.values()) for word in _words(name)}
    said = {word for text in chain(texts, sources) for word in _words(text) if word in sought}
    named = {folder for folder in names if any(said.issuperset(_words(n)) for n in names[folder])}
    return _outside(tree, names.keys() - named)


def _byproducts_above(path: str, tree: Tree) -> Iterator[tuple[str, Iterable[str]]]:
    """The folders, each with the names by which a task or the work would mention it."""
    parts = path.split("/")
    for depth, folder in enumerate(_folders(path)):
        name, child = parts[depth : depth + 2]
        if name == ".git" or f"{folder}/pyvenv.cfg" in tree:
            yield folder, [name]
        elif name == "node_modules":
            yield folder, [name] if child.startswith(".") else [name, child.partition(".")[0]]
        elif "site-packages" in parts[depth - 1 : depth] and name.partition("-")[0] in _INSTALLERS:
            yield folder, _INSTALLERS  # Nearly all the size of an environment that has to stay.


def _outside(tree: Tree, folders: Set[str]) -> Tree:
    return {path: item for path, item in tree.items() if folders.isdisjoint(_folders(path))}


def _folders(path: str) -> Iterator[str]:
    return accumulate(path.split("/")[:-1], "{}/{}".format)


def _words(text: str) -> Iterator[str]:
    return (match[0].lower() for match in re.finditer(r"\w+", text))
