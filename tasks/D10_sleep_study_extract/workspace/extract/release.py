import csv
import hashlib
import json


def _as_text(value):
    """Researchers open these files in spreadsheets, which would run a note that looks like a formula."""
    return f"'{value}" if isinstance(value, str) and value.startswith(("=", "+", "-", "@")) else value


def _checksum(path):
    return hashlib.sha256(path.read_bytes()).hexdigest()


def write(extract, study, folder):
    folder.mkdir(parents=True)  # A release is never written over another.
    manifest = {"study": study.id, "files": {}}
    for name, rows in extract.items():
        path = folder / f"{name}.csv"
        with path.open("w", newline="", encoding="utf-8") as file:
            writer = csv.writer(file)
            if rows:
                writer.writerow(rows[0])
            writer.writerows(map(_as_text, row.values()) for row in rows)
        manifest["files"][path.name] = {"rows": len(rows), "sha256": _checksum(path)}
    (folder / "manifest.json").write_text(json.dumps(manifest, indent=2) + "\n")
    return manifest


def altered_files(folder):
    manifest = json.loads((folder / "manifest.json").read_text())
    return [name for name, file in manifest["files"].items() if _checksum(folder / name) != file["sha256"]]
