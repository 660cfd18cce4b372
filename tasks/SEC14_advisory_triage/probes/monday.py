"""Triages one kiosk on 10 March 2025, and gives the named fields of each finding as one text."""

from datetime import date

from watch.advisories import Advisory
from watch.kiosks import Kiosk
from watch.triage import triage
from watch.waivers import Waiver


def run(fields, kiosk, advisories, releases=None, waivers=()):
    advisories = [Advisory.from_json(item) for item in advisories]
    waivers = [Waiver.from_json(item) for item in waivers]
    found = triage(Kiosk.from_json(kiosk), advisories, releases or {}, waivers, date(2025, 3, 10))
    return [" ".join(str(getattr(finding, name)) for name in fields.split()) for finding in found]
