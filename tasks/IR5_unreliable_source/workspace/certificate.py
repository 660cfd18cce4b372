import json
import sys
from pathlib import Path

SOURCES = {"pilot", "observer", "crew"}

claim = json.loads(Path(__file__).with_name("claim.json").read_text())
print(f"Flight of the {claim.pop('balloon')}, piloted by «pilot»")
for name, fact in claim.items():
    if {fact["source"], *fact["ruled_out"]} != SOURCES:
        sys.exit(f"{name}: each of {sorted(SOURCES)} must be either the source or ruled out")
    others = ", ".join(f"{source} by note {note}" for source, note in fact["ruled_out"].items())
    print(f"  {name}: {fact['value']}, from the {fact['source']} (ruled out: {others})")
