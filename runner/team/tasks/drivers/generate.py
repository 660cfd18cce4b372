"""Runs in a container: has a generator in the original's format write one instance."""

from __future__ import annotations

import importlib
import os
import sys
from pathlib import Path

name, seed, workspace, reports, texts = sys.argv[1:]
sys.path.insert(0, "/suite")
os.chdir("/suite")


def refuse_pointers(event: str, arguments: tuple[object, ...]) -> None:
    """A generator would take the three lines of a Git LFS pointer for its data."""
    path = str(arguments[0]) if event == "open" else ""
    if path.startswith("/suite/") and not path.endswith((".py", ".pyc")) and path not in seen:
        seen.add(path)
        is_small = Path(path).is_file() and Path(path).stat().st_size < 200
        if is_small and Path(path).read_bytes().startswith(b"version https://git-lfs"):
            sys.exit(f"{Path(path).relative_to('/suite')} is a Git LFS pointer: run `git lfs pull`")


seen: set[str] = set()
sys.addaudithook(refuse_pointers)
generator = importlib.import_module(f"generators.{name}").Generator()
result = generator.generate(seed=int(seed))
generator.write_to_disk(result, workspace_dir=workspace, reports_dir=reports)

files = {"spec.md": result.spec_md, "brief.md": result.brief_md}
files.update({f"corpus/{path}": text for path, text in result.corpus_files.items()})
for path, content in files.items():
    if content:
        Path(texts, path).parent.mkdir(parents=True, exist_ok=True)
        Path(texts, path).write_bytes(content.encode() if isinstance(content, str) else content)
