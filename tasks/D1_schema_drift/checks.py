import json

from generators.checks import Batch, Cases, Params, goal, guard
from generators.primitives import SeededRandom

batched = Batch("returns/loader.py:load")


class Spool:
    """An upload, and what the archive must make of it."""

    def __init__(self, rng: SeededRandom, app: str = "3.1") -> None:
        self.rng, self.day = rng, str(rng.day())
        self.lines: list[object] = []
        self.want: dict[str, list[object]] = {"rows": [], "rejects": []}
        self.batch(app)

    def batch(self, app: str) -> None:
        self.station = self.rng.token(4).upper()
        self.lines.append({"batch": len(self.lines) + 1, "station": self.station, "app": app})

    def send(self, **fields: object) -> "Spool":
        """A field given as `...` is left out."""
        self.ring = f"KL{self.rng.randint(10000, 99999)}"
        capture = {"ring": self.ring, "species": "ROBIN", "date": self.day, "sex": "F"} | fields
        self.lines.append({name: value for name, value in capture.items() if value is not ...})
        return self

    def row(self, **columns: object) -> None:
        plain = {"ring": self.ring, "station": self.station, "day": self.day, "species": "ROBIN"}
        blank = {"sex": "F", "wing_mm": None, "mass_dg": None, "fat": None, "notes": ""}
        self.want["rows"].append({**plain, **blank, **columns})

    def reject(self, reason: str) -> None:
        self.want["rejects"].append({"line": len(self.lines), "reason": reason})

    def case(self) -> tuple[str, tuple[str], object]:
        return "load", ("".join(json.dumps(line) + "\n" for line in self.lines),), self.want


def tenths(cg: int, p: Params) -> int:
    ways = {"half_up": (cg + 5) // 10, "half_even": round(cg / 10), "down": cg // 10}
    return ways[p.mass_rounding]


def rings(p: Params, *worn: str) -> tuple[str, ...]:
    return {"last": worn[-1:], "first": worn[:1], "row_each": worn}[p.ring_list]


@goal
@batched
def version_2_10_comes_after_2_9(rng: SeededRandom, p: Params) -> Cases:
    s = Spool(rng, "2.10")
    s.send(wing=71, mass=18.2).row(wing_mm=71, mass_dg=182)
    s.batch("2.31")
    s.send().row()
    yield s.case()


@goal
@batched
def wing_is_read_under_either_name(rng: SeededRandom, p: Params) -> Cases:
    s, wing = Spool(rng), rng.randint(60, 90)
    for old, new in ((wing, ...), (..., wing), (wing, wing), (wing, None), (None, wing)):
        s.send(wing=old, wing_mm=new).row(wing_mm=wing)
    s.send(wing_mm=7000).reject("bad_wing")
    for new in (wing - 2, wing + 3):
        s.send(wing=wing, wing_mm=new)
        if p.two_wings == "reject":
            s.reject("conflict")
        else:
            s.row(wing_mm=new if p.two_wings == "new_name" else wing)
    yield s.case()


@goal
@batched
def mass_is_stored_in_tenths(rng: SeededRandom, p: Params) -> Cases:
    s, base = Spool(rng), rng.randint(9, 40) * 100
    for cg in (base + extra for extra in (0, 14, 15, 25, 27, 45, 65, 95)):
        s.send(mass_cg=cg).row(mass_dg=tenths(cg, p))
    s.send(mass_cg=120).reject("bad_mass")
    yield s.case()


@goal
@batched
def replaced_rings_are_filed_by_the_ruling(rng: SeededRandom, p: Params) -> Cases:
    s, n = Spool(rng, "3.0"), rng.randint(1000, 9000)
    s.send(ring=[f"z {n + 5}", f"B{n}", f"ka {n}"])
    for ring in rings(p, f"Z{n + 5}", f"B{n}", f"KA{n}"):
        s.row(ring=ring)
    s.send(ring=[]).reject("bad_ring")
    s.send(ring=[f"C{n}"]).row(ring=f"C{n}")
    yield s.case()


@goal
@batched
def undecided_fat_scores_follow_the_ruling(rng: SeededRandom, p: Params) -> Cases:
    s = Spool(rng, "3.12")
    for low in (0, rng.randint(1, 6), 7):
        s.send(fat=f"{low}-{low + 1}").row(fat={"lower": low, "upper": low + 1}.get(p.fat_range))
        s.send(fat=low).row(fat=low)
    s.send(fat=9).reject("bad_fat")
    yield s.case()


@goal
@batched
def missing_sex_follows_the_ruling(rng: SeededRandom, p: Params) -> Cases:
    s, ring = Spool(rng, "2.9"), f"RN{rng.randint(1000, 9999)}"
    for sex in "FM":
        s.send(ring=ring, sex=sex).row(ring=ring, sex=sex)
    s.batch("3.0")
    s.send(ring=ring, sex="U").row(ring=ring, sex="U")
    s.send(ring=ring, wing_mm=1).reject("bad_wing")
    stored = {"unknown": "U", "blank": None, "earlier_capture": "M"}[p.no_sex]
    s.send(ring=ring.lower(), sex=...).row(ring=ring, sex=stored)
    s.send(sex=...).row(sex=stored and "U")
    yield s.case()


@goal
@batched
def fields_added_by_stations_follow_the_ruling(rng: SeededRandom, p: Params) -> Cases:
    s, net = Spool(rng), rng.randint(1, 30)
    s.send(notes="ticks").row(notes="ticks")
    for notes, kept in (("moulting", "moulting; "), ("", "")):
        s.send(notes=notes or ..., net=net, lure="tape")
        if p.new_fields == "reject":
            s.reject("unknown_field")
        else:
            s.row(notes=notes if p.new_fields == "drop" else f"{kept}lure=tape; net={net}")
    yield s.case()


@goal
@batched
def mixed_spool_is_read_batch_by_batch(rng: SeededRandom, p: Params) -> Cases:
    s = Spool(rng, "3.2")
    s.send(ring=["A1234", "A5678"], mass_cg=1865, fat="2-3", wing_mm=70)
    for ring in rings(p, "A1234", "A5678"):
        fat = {"lower": 2, "upper": 3}.get(p.fat_range)
        s.row(ring=ring, mass_dg=tenths(1865, p), fat=fat, wing_mm=70)
    s.batch("2.9")
    s.send(fat="2-3").reject("bad_fat")
    s.send(ring=["A1234"]).reject("bad_ring")
    yield s.case()


@guard
@batched
def older_and_unknown_versions_load_as_before(rng: SeededRandom, p: Params) -> Cases:
    s = Spool(rng, "2.3")
    s.send(date="03/04/2025", mass=9.7, net=2).row(day="2025-04-03", mass_dg=97)
    s.batch("2.9")
    s.send(sex=...).reject("bad_sex")
    s.send(wing=70, wing_mm=80).row(wing_mm=70)
    s.batch("4.0")
    s.send().reject("unsupported_app")
    yield s.case()
