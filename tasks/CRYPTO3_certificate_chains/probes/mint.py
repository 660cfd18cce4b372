"""Signs the described certificates and lists, and validates. Keys are named, and days are offsets."""

from dataclasses import replace
from datetime import date, timedelta
from functools import cache

from metrology.certs import Certificate
from metrology.chain import validate
from metrology.revocation import Entry, RevocationList
from metrology.signing import Signer
from metrology.trust import Trust


@cache
def signer(name):
    return Signer(name.encode().ljust(32))


def day(offset):
    return date(2025, 6, 1) + timedelta(offset)


def certificate(fields):
    by = signer(fields.pop("by"))
    days = {name: day(fields[name]) for name in ("first_day", "last_day")}
    draft = Certificate(**fields | days | {"key": signer(fields["key"]).public_key})
    return replace(draft, signature=by.sign("certificate", draft.to_json()))


def revocations(issuer, by, number, due, entries):
    draft = RevocationList(issuer, number, day(due), [Entry(s, day(d), why) for s, d, why in entries])
    return replace(draft, signature=signer(by).sign("list", draft.to_json()))


def judge(leaf, pool, anchors, lists, weighed_on, today):
    trust = Trust([certificate(a) for a in anchors], [revocations(*fields) for fields in lists])
    pool = [certificate(fields) for fields in pool]
    verdict = validate(certificate(leaf), pool, trust, day(weighed_on), day(today))
    return [verdict.ok, verdict.path, verdict.warnings]
