import base64
import hmac
import json
from typing import Any

from generators.checks import Batch, Cases, Params, goal, guard
from generators.primitives import SeededRandom

batched = Batch("probes/scanner.py:scan")

GATE, NOW, DAY = "north/slip", 1_760_000_000, 86400
# A public key and a pass that it signed, made once: the host needs no Ed25519 of its own.
MAINLAND_KEY = bytes.fromhex("f794e273851eb05db3d294a026545495f46382de95569a505c86a133d9c79774")
MAINLAND_PASS = (
    "eyJhbGciOiJFZERTQSIsImtpZCI6Im1haW5sYW5kIn0.eyJzdWIiOiJhbm4iLCJhdWQiOiJub3J0aC9z"
    "bGlwIiwiaWF0IjoxNzU5OTk1MDAwLCJleHAiOjE3NjAwMDUwMDB9.1icWLdVJL-SZkW8p3D_BqlE8E47"
    "c5ocl3zU_jcYBn4azWwxeCnJLxy0fFn6OA0jlSVx3YKErtwvEf7f-ZG6iDQ"
)


def encode(data: bytes) -> str:
    return base64.urlsafe_b64encode(data).rstrip(b"=").decode()


class Pier:
    def __init__(self, rng: SeededRandom) -> None:
        self.keys = {"old": rng.randbytes(32), "new": rng.randbytes(32), "mainland": MAINLAND_KEY}
        self.fetched = NOW - 3600
        self.lost: dict[str, int] = {}

    def show(self, token: str) -> tuple[Any, ...]:
        keys = [
            {"kid": kid, "alg": "EdDSA" if kid == "mainland" else "HS256", "k": encode(key)}
            for kid, key in self.keys.items()
        ]
        return token, {"fetched": self.fetched, "keys": keys, "lost": self.lost}, GATE, NOW

    def scan(
        self, header: dict[str, Any] | None = None, key: bytes = b"", **changes: object
    ) -> tuple[Any, ...]:
        """A pass under the key `new`. What is None is left out."""
        claims = {"sub": "ann", "aud": GATE, "iat": NOW - 5000, "exp": NOW + 5000} | changes
        parts: list[dict[str, Any]] = [{"alg": "HS256", "kid": "new"} | (header or {}), claims]
        present = [
            {name: value for name, value in part.items() if value is not None} for part in parts
        ]
        text = ".".join(encode(json.dumps(part).encode()) for part in present)
        return self.show(
            f"{text}.{encode(hmac.digest(key or self.keys['new'], text.encode(), 'sha256'))}"
        )


def ann_if(good: bool, reason: str) -> str:
    return "ann" if good else reason


@goal
@batched
def forged_and_malformed_passes_are_refused(rng: SeededRandom, p: Params) -> Cases:
    pier, own = Pier(rng), rng.randbytes(32)
    yield "a good pass", pier.scan(), "ann"
    unsigned = pier.scan({"alg": "none"})[0].rpartition(".")[0] + "."
    yield "no signature", pier.show(unsigned), "bad_signature"
    yield "another alg in the header", pier.scan({"alg": "hs256"}), "bad_signature"
    yield (
        "a public key as the secret",
        pier.scan({"kid": "mainland"}, MAINLAND_KEY),
        "bad_signature",
    )
    yield "a key of its own", pier.scan({"jwk": {"k": encode(own)}}, own), "bad_signature"
    yield "no exp", pier.scan(exp=None), "malformed"
    yield "a boolean iat", pier.scan(iat=True), "malformed"
    yield "lists for objects", pier.show("W10.W10."), "malformed"


@goal
@batched
def passes_without_a_key_id_follow_the_rules(rng: SeededRandom, p: Params) -> Cases:
    pier = Pier(rng)
    for kid, good in (("new", True), ("old", p.no_kid == "try_all"), ("mainland", False)):
        want = "unknown_key" if p.no_kid == "refuse" else ann_if(good, "bad_signature")
        yield f"signed with {kid}", pier.scan({"kid": None}, pier.keys[kid]), want


@goal
@batched
def audience_follows_the_rules(rng: SeededRandom, p: Params) -> Cases:
    for audience, good in [
        ([GATE], True),
        (["south/quay", GATE], p.audience != "sole"),
        ("north/*", p.audience == "island_prefix"),
        (["south/*", "*"], False),
        (f"{GATE}way", False),
        (None, False),
    ]:
        yield f"aud {audience}", Pier(rng).scan(aud=audience), ann_if(good, "wrong_gate")


@goal
@batched
def clock_leeway_follows_the_rules(rng: SeededRandom, p: Params) -> Cases:
    pier = Pier(rng)
    for age in (DAY, DAY + 1):
        pier.fetched = NOW - age
        early = p.slack if p.leeway != "when_offline" or age > DAY else 0
        late = 0 if p.leeway == "start_only" else early
        for beyond in (0, 1):
            where = f"{beyond} s beyond the edge, with a bulletin of {age} s"
            yield f"nbf {where}", pier.scan(nbf=NOW + early + beyond), ann_if(not beyond, "not_yet")
            yield f"iat {where}", pier.scan(iat=NOW + early + beyond), ann_if(not beyond, "not_yet")
            yield (
                f"exp {where}",
                pier.scan(exp=NOW - late + 1 - beyond),
                ann_if(not beyond, "expired"),
            )


@goal
@batched
def long_lived_passes_follow_the_rules(rng: SeededRandom, p: Params) -> Cases:
    pier, longest = Pier(rng), p.days * DAY
    yield "the longest", pier.scan(iat=NOW - DAY, exp=NOW - DAY + longest), "ann"
    for fare in ("car", "foot"):
        spared = p.long_lived == "foot_only" and fare == "foot"
        young: dict[str, Any] = {"class": fare, "iat": NOW - DAY, "exp": NOW - DAY + longest + 1}
        yield (
            f"a young {fare} pass",
            pier.scan(**young),
            ann_if(spared or p.long_lived == "cap", "too_long"),
        )
        old = young | {"iat": NOW - longest - DAY}
        yield (
            f"an old {fare} pass",
            pier.scan(**old),
            ann_if(spared, "expired" if p.long_lived == "cap" else "too_long"),
        )


@goal
@batched
def lost_phones_cancel_passes_by_the_rules(rng: SeededRandom, p: Params) -> Cases:
    pier, lost = Pier(rng), NOW - rng.randint(1000, 9000)
    pier.lost = {"ann": lost}
    yield "another holder", pier.scan(sub="bob", iat=lost - 1), "bob"
    for after, good in (
        (-1, False),
        (0, p.cancelled == "issued_before"),
        (1, p.cancelled != "all_but_reissue"),
    ):
        yield f"issued {after} s after", pier.scan(iat=lost + after), ann_if(good, "cancelled")
    yield "a replacement", pier.scan(iat=lost + 9, replaces=lost), "ann"


@goal
@batched
def first_failing_step_gives_the_reason(rng: SeededRandom, p: Params) -> Cases:
    pier = Pier(rng)
    issued = NOW - p.days * DAY - 10
    pier.lost = {"ann": issued + 1}
    capped = "cancelled" if p.leeway == "both_ends" else "expired"
    yield (
        "long, just over, and lost",
        pier.scan(iat=issued),
        capped if p.long_lived == "cap" else "too_long",
    )
    want = "wrong_gate" if p.audience == "sole" else "not_yet"
    want = "unknown_key" if p.no_kid == "refuse" else want
    yield (
        "no kid, two piers, tomorrow",
        pier.scan({"kid": None}, aud=[GATE, "a/b"], nbf=NOW + DAY),
        want,
    )


@guard
@batched
def mainland_passes_are_still_verified(rng: SeededRandom, p: Params) -> Cases:
    pier = Pier(rng)
    yield "a mainland pass", pier.show(MAINLAND_PASS), "ann"
    yield "with another signature", pier.show(MAINLAND_PASS[:-8] + "A" * 8), "bad_signature"
    yield "an unknown key", pier.scan({"kid": "other"}), "unknown_key"
