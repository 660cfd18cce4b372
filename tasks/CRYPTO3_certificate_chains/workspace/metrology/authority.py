from dataclasses import replace

from metrology.certs import Certificate
from metrology.revocation import REASONS, Entry, RevocationList


class Authority:
    """A root's or a laboratory's signing desk."""

    def __init__(self, name, signer, first_serial):
        self.name = name
        self._signer = signer
        self._serial = first_serial
        self._list_number = 0
        self._withdrawn = {}

    def issue(self, subject, key, first_day, last_day, regions, **more):
        if last_day < first_day:
            raise ValueError("a certificate cannot end before it starts")
        if not regions:
            raise ValueError("name at least one region")
        draft = Certificate(self._serial, subject, self.name, key, first_day, last_day, regions, **more)
        self._serial += 1
        return replace(draft, signature=self._signer.sign("certificate", draft.to_json()))

    def self_signed(self, first_day, last_day):
        key = self._signer.public_key
        return self.issue(self.name, key, first_day, last_day, ["*"], authority=True)

    def withdraw(self, serial, day, reason):
        if reason not in REASONS:
            raise ValueError(f"the reason must be one of {', '.join(REASONS)}")
        self._withdrawn.setdefault(serial, Entry(serial, day, reason))

    def publish_list(self, next_due):
        self._list_number += 1
        entries = [self._withdrawn[serial] for serial in sorted(self._withdrawn)]
        draft = RevocationList(self.name, self._list_number, next_due, entries)
        return replace(draft, signature=self._signer.sign("list", draft.to_json()))
