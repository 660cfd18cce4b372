"""Prints the card as it is read out to the watch."""

from pathlib import Path

import yaml

LINES = {
    "depth": "Least depth {} m",
    "channel": "Call Harbour Control on VHF {}",
    "clearance": "Bridge clearance {} m",
    "speed": "No more than {} knots inside",
}

card = yaml.safe_load(Path(__file__).with_name("card.yaml").read_text())
print(f"{card['vessel']}, entering {card['port']}")
for key, line in LINES.items():
    notice = card[key]["notice"]
    print(" ", line.format(card[key]["value"]), f"(notice {notice})" if notice else "(UNCHECKED)")
