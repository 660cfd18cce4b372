"""Writes a quarter's logs, and has them allotted."""

import csv
import tempfile

from quota.allot import allot

HEADERS = {
    "groups": ["group", "hours_asked", "funding_shares", "teaches"],
    "sessions": ["day", "group", "hours", "outcome"],
    "uptime": ["month", "hours_up", "hours_aligning"],
}


def run(*tables):
    folder = tempfile.mkdtemp()
    for (name, header), rows in zip(HEADERS.items(), tables):
        with open(f"{folder}/{name}.csv", "w", newline="") as file:
            csv.writer(file).writerows([header, *rows])
    result = allot(folder)
    return {**result, "handed_out": sum(result["quotas"].values()) + result["open_pool"]}
