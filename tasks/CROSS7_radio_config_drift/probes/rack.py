import tempfile
from datetime import date
from pathlib import Path

from drift.mend import mend
from drift.survey import survey
from encoder import environment
from playout import config
from transmitter import profile


def inspect(files, today, mending):
    """The findings, and then what each file sets."""
    folder = Path(tempfile.mkdtemp())
    for name, text in files.items():
        (folder / name).write_text(text)
    findings = (mend if mending else survey)(folder, date.fromisoformat(today))
    loaders = config, environment, profile
    for loader in loaders:
        loader.load(folder)
    return findings, [[loader.read(folder / name) for name in loader.FILES] for loader in loaders]
