"""Scans one pass, and gives its holder or the reason for refusal."""

from gate.bulletin import Bulletin
from gate.passes import Refused, verify


def scan(token, bulletin, gate, now):
    try:
        return verify(token, Bulletin.from_json(bulletin), gate, now)["sub"]
    except Refused as refusal:
        return refusal.reason
