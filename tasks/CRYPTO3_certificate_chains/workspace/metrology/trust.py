import json
from dataclasses import dataclass
from pathlib import Path

from metrology.certs import Certificate
from metrology.revocation import RevocationList
from metrology.signing import FormatError


@dataclass(frozen=True)
class Trust:
    anchors: list
    lists: list  # As downloaded: old issues are never cleared out, and none has been verified.


def read_json(path):
    try:
        return json.loads(Path(path).read_text(encoding="utf-8"))
    except (OSError, ValueError) as error:
        raise FormatError(f"{path}: {error}") from error


def load(folder):
    """Reads `anchors.json` and `lists/*.json`."""
    folder = Path(folder)
    anchors = [Certificate.from_json(fields) for fields in read_json(folder / "anchors.json")]
    if not anchors:
        raise FormatError(f"{folder} has no anchor")
    paths = sorted(folder.glob("lists/*.json"))
    return Trust(anchors, [RevocationList.from_json(read_json(path)) for path in paths])


def save(trust, folder):
    folder = Path(folder)
    (folder / "lists").mkdir(parents=True, exist_ok=True)
    (folder / "anchors.json").write_text(json.dumps([a.to_json() for a in trust.anchors]))
    for index, revocations in enumerate(trust.lists):
        (folder / "lists" / f"{index:04}.json").write_text(json.dumps(revocations.to_json()))
