from datetime import date

from metrology.authority import Authority
from metrology.signing import Signer
from metrology.trust import Trust

START, TODAY, END = date(2025, 1, 1), date(2025, 6, 2), date(2026, 12, 31)
CAPACITY = {"name": "max-kg", "value": 50_000, "critical": True}


class World:
    """A root, one laboratory and one weighbridge."""

    def __init__(self):
        lab_key, self.bridge_key = Signer(), Signer()
        self.root = Authority("National Root", Signer(), first_serial=1)
        self.lab = Authority("Fells Calibration", lab_key, first_serial=100)
        self.anchor = self.root.self_signed(START, END)
        self.lab_certificate = self.root.issue(
            self.lab.name, lab_key.public_key, START, END, ["north"], authority=True
        )
        self.bridge = self.lab.issue(
            "«quarry» quarry", self.bridge_key.public_key, START, END, ["north/fells"],
            extensions=[CAPACITY],
        )

    def trust(self):
        return Trust([self.anchor], [self.root.publish_list(END), self.lab.publish_list(END)])

    def document(self, **changes):
        ticket = {"number": 1, "day": "2025-06-01", "haulier": "«inspector» & Co"}
        ticket |= {"gross_kg": 31_000, "tare_kg": 12_000} | changes
        return {
            "ticket": ticket | {"signature": self.bridge_key.sign("ticket", ticket)},
            "certificate": self.bridge.to_json(),
            "pool": [self.lab_certificate.to_json()],
        }
