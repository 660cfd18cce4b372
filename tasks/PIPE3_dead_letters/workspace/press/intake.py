import json
import re
from pathlib import Path

VOLUME = re.compile(r"vol(\d+)\.brf")


def volumes(folder):
    """A transcriber's files in reading order, in which vol10 comes after vol9."""
    found = {}
    for path in Path(folder).iterdir():
        if match := VOLUME.fullmatch(path.name):
            found[int(match[1])] = path
    if not found or sorted(found) != list(range(1, len(found) + 1)):
        raise ValueError(f"{folder} does not hold a whole book")
    return [found[number] for number in sorted(found)]


def order(queue, book, folder, copies=1, needed_by=None):
    for number, path in enumerate(volumes(folder), 1):
        body = {"source": str(path), "copies": copies, "needed_by": needed_by}
        queue.publish(f"{book}/{number}", book, json.dumps(body))
