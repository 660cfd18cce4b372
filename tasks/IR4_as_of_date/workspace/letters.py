"""Drafts one letter a player from the rulings."""

import csv
import sys
from collections import defaultdict
from pathlib import Path


def rows(name):
    with Path(__file__).with_name(name).open(newline="") as file:
        return {row["claim"]: row for row in csv.DictReader(file)}


def letter(player, items):
    yield f"Dear {player},\n\nThe joint committee has priced your claims:"
    total = 0
    for item in items:
        due = int(item["rate"]) * int(item["count"])
        total += due
        yield f"  {item['kind']}, {item['work']}: {due} pounds, under clause {item['clause']}"
    yield f"In all, {total} pounds, less what you have already been paid.\n"


def main():
    claims, rulings = rows("claims.csv"), rows("rulings.csv")
    if missing := sorted(claims.keys() - rulings.keys()):
        sys.exit(f"No ruling yet on {', '.join(missing)}")
    by_player = defaultdict(list)
    for name, claim in claims.items():
        by_player[claim["player"]].append(claim | rulings[name])
    for player, items in by_player.items():
        print("\n".join(letter(player, items)))


if __name__ == "__main__":
    main()
