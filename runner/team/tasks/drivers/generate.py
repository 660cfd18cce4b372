"""Runs in a container: has a generator in the original's format write one instance."""

import importlib
import os
import sys
from pathlib import Path

name, seed, workspace, reports, texts = sys.argv[1:]
sys.path.insert(0, "/suite")
os.chdir("/suite")
generator = importlib.import_module(f"generators.{name}").Generator()
result = generator.generate(seed=int(seed))
generator.write_to_disk(result, workspace_dir=workspace, reports_dir=reports)

files = {"spec.md": result.spec_md, "brief.md": result.brief_md}
files.update({f"corpus/{path}": text for path, text in result.corpus_files.items()})
for path, content in files.items():
    if content:
        Path(texts, path).parent.mkdir(parents=True, exist_ok=True)
        Path(texts, path).write_bytes(content.encode() if isinstance(content, str) else content)
