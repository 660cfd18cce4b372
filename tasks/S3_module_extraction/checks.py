from generators.checks import Batch, Cases, Params, Raised, goal, guard
from generators.primitives import SeededRandom

REGISTERS = ["baptisms", "marriages", "burials"]


batched = Batch("probes/clerk.py:ask")


def stem(rng: SeededRandom) -> str:
    return "h" + rng.token(4, "bdgilorst")


def keyed(surname: str, source: str, *keys: object) -> tuple[str, object, object]:
    """`keys` are the right results if baptisms, marriages or burials is the source."""
    return repr(surname), ("key", surname), keys[REGISTERS.index(source)]


@goal
@batched
def all_three_indexes_follow_the_shared_function(rng: SeededRandom, p: Params) -> Cases:
    name = stem(rng)
    yield "a changed key", ("found_by_length", name, "Ox", "Smith"), [1, 1, 1]
    yield "another name", ("found", name, "Ox", "Smith"), [0, 0, 0]
    yield "cousins", ("found", name.upper(), name, name.title()), [1, 1, 1]


@goal
@batched
def doubtful_letters_are_keyed_as_chosen(rng: SeededRandom, p: Params) -> Cases:
    s = stem(rng)
    yield keyed(f"{s}[ur]to[n]e", p.doubtful, f"{s}urtone", f"{s}toe", s)


@goal
@batched
def aliases_are_keyed_as_chosen(rng: SeededRandom, p: Params) -> Cases:
    a, b = stem(rng), "w" + stem(rng)
    yield keyed(f"{a.title()} Alias {b.title()}", p.alias, a, b, a + b)


@goal
@batched
def particles_are_keyed_as_chosen(rng: SeededRandom, p: Params) -> Cases:
    s = stem(rng)
    yield keyed(f"Van der {s.title()}", p.particles, s, f"{s}vander", f"vander{s}")
    yield keyed(f"Del{s} de Vere", p.particles, *[f"del{s}devere"] * 3)


@goal
@batched
def accents_are_keyed_as_chosen(rng: SeededRandom, p: Params) -> Cases:
    s = stem(rng)
    yield keyed(f"Ö{s}-Lüç", p.accents, f"o{s}luc", f"oe{s}luec", f"ö{s}lüç")


@goal
@batched
def mc_and_mac_are_keyed_as_chosen(rng: SeededRandom, p: Params) -> Cases:
    s = stem(rng)
    yield keyed(f"Mc {s}", p.mac, f"mac{s}", f"mc{s}", f"mc{s}")
    yield keyed(f"Mac{s}mac", p.mac, f"mac{s}mac", f"mc{s}mac", f"mac{s}mac")


@goal
@batched
def nameless_entries_are_treated_as_chosen(rng: SeededRandom, p: Params) -> Cases:
    yield keyed("-- ?", p.nameless, "", None, Raised("ValueError"))
    count = {"baptisms": 1, "marriages": 0, "burials": "ValueError"}[p.nameless]
    yield "in the indexes", ("found", "?", stem(rng), "--"), [count] * 3


@goal
@batched
def steps_apply_in_order(rng: SeededRandom, p: Params) -> Cases:
    a, b = stem(rng), stem(rng)
    names = {"baptisms": [a], "marriages": [b], "burials": [a, "du", b]}[p.alias]
    particle, rest = "du" if p.alias == "marriages" else "de", "".join(names)
    keys = rest, rest + particle, particle + rest
    yield keyed(f"de {a} alias du {b}", p.particles, *keys)


@guard
@batched
def permalinks_are_unchanged(rng: SeededRandom, p: Params) -> Cases:
    s = stem(rng)
    yield (
        "particles",
        ("permalink", f"X alias van {s}", "MacGrü[n]e"),
        f"/marriages/1750/{s}van-mcgruee",
    )
    yield "no name", ("permalink", s, "?"), f"/marriages/1750/{s}-unknown"
