import argparse
import json
from datetime import date
from pathlib import Path

from catalogue.store import Catalogue
from exchange.sync import pull, push


def load(path):
    return Catalogue(json.loads(line) for line in path.read_text().splitlines() if line.strip())


def store(catalogue, path):
    """By way of a new file, since laptops get unplugged at any moment."""
    draft = path.with_suffix(".new")
    draft.write_text("".join(json.dumps(specimen) + "\n" for specimen in catalogue))
    draft.replace(path)


def main():
    parser = argparse.ArgumentParser(description="Exchange sheets with a volunteer's laptop.")
    parser.add_argument("catalogue", type=Path)
    parser.add_argument("direction", choices=["pull", "push"])
    parser.add_argument("laptop", type=Path)
    parser.add_argument("--volunteer")
    options = parser.parse_args()
    catalogue = load(options.catalogue)
    if options.direction == "pull":
        options.laptop.write_text(json.dumps(pull(catalogue), indent=1))
        return
    if not options.volunteer:
        parser.error("a push needs --volunteer")
    sheets = json.loads(options.laptop.read_text())
    summary = push(catalogue, sheets, options.volunteer, date.today().isoformat())
    store(catalogue, options.catalogue)
    print(f"{len(summary.saved)} saved, {len(summary.unchanged)} unchanged")
    for barcode in summary.refused:
        print(f"refused: {barcode}")


if __name__ == "__main__":
    main()
