"""Prints the plaque as the engraver will cut it, and the sources for the committee's file."""

import json
import sys
from pathlib import Path

plaque = json.loads(Path(__file__).with_name("plaque.json").read_text())
facts = {name: plaque[name] for name in ("year", "weight_kg", "donor", "maker")}
if missing := [name for name, fact in facts.items() if None in fact.values()]:
    sys.exit(f"Still open: {', '.join(missing)}")
year, weight, donor, maker = (fact["value"] for fact in facts.values())
for line in (plaque["bell"].upper(), f"{year}, {weight} kg", f"Made by {maker}", f"We thank {donor}"):
    print(line.center(48))
for name, fact in facts.items():
    print(f"{name}: {fact['file']}, paragraph {fact['paragraph']}")
