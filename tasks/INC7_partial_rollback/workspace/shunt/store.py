import json
import os
from contextlib import contextmanager

from shunt.estate import Estate
from shunt.journal import Journal


@contextmanager
def opened(folder):
    """The journal and the estate of a folder. The estate is saved before each new record."""
    estate_path, journal_path = folder / "estate.json", folder / "journal.jsonl"
    estate = Estate(json.loads(estate_path.read_text()))
    text = journal_path.read_text() if journal_path.exists() else ""

    def save_estate():
        draft = estate_path.with_suffix(".new")
        draft.write_text(json.dumps(estate.document, indent=2) + "\n")
        draft.replace(estate_path)

    with journal_path.open("a") as file:

        def sink(line):
            save_estate()
            file.write(line)
            file.flush()
            os.fsync(file.fileno())

        before = json.dumps(estate.document)
        try:
            yield Journal.from_text(text, sink), estate
        finally:
            if json.dumps(estate.document) != before:
                save_estate()
