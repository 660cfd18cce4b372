from itertools import combinations
from typing import Any

from generators.checks import Params, Work, expect_equal, goal, guard, once

Case = dict[str, Any]
PLAIN: Case = {
    "kind": "university",
    "country": "NO",
    "purpose": "research",
    "asked": 10,
    "left": 9000,
    "sprouted": 97,
    "permit": False,
    "genus": "Avena",
    "material": "cultivar",
    "storage": "seed",
    "depositor": "G-1",
    "embargo": False,
    "pest_free": False,
}


def request(change: Case) -> Case:
    c = PLAIN | change
    lot = {k: c[k] for k in ("genus", "material", "storage", "depositor", "embargo", "pest_free")}
    tests = (
        [] if c["sprouted"] is None else [{"year": 2022, "sown": 100, "sprouted": c["sprouted"]}]
    )
    return {
        "requester": {"id": "R-9", "kind": c["kind"], "country": c["country"]},
        "purpose": c["purpose"],
        "seeds": c["asked"],
        "import_permit": c["permit"],
        "lot": lot
        | {"accession": 1, "origin": "PE", "seeds": c["asked"] + c["left"], "tests": tests},
    }


def decision(change: Case, p: Params) -> dict[str, str]:
    c, said = PLAIN | change, {}  # 0 is no objection, 1 is review and 2 is deny.
    said["viability"] = 1 if c["sprouted"] is None else 2 * (c["sprouted"] < p.viable_pct)
    if c["kind"] == "company":
        treaty = 2 * (c["genus"] != "Avena")
        said["commercial"] = {"review": 1, "deny": 2, "treaty_crops": treaty}[p.companies]
    if c["kind"] == "gardener":
        large, bred = 2 * (c["asked"] > p.packet), c["material"] != "landrace"
        said["private"] = {"deny": 2, "small_packets": large, "landraces": bred}[p.gardeners]
    if c["left"] < p.reserve:
        away = 2 * (c["country"] != "PE")
        said["reserve"] = {"deny": 2, "review": 1, "repatriation": away}[p.scarce]
    if c["embargo"]:
        other = 2 * (c["depositor"] != "R-9")
        copy = 2 - (c["kind"] == "genebank" and c["purpose"] == "safety_copy")
        said["embargo"] = {"nobody": 2, "depositor": other, "safety_copies": copy}[p.embargo]
    if c["country"] != "NO" and not c["permit"]:
        vitro, pests = 2 - (c["storage"] == "in_vitro"), not c["pest_free"]
        said["phytosanitary"] = {"deny": 2, "in_vitro": vitro, "unless_certified": pests}[
            p.no_permit
        ]
    reason = max(said, key=lambda clause: said[clause])
    outcome = ("approve", "review", "deny")[said[reason]]
    return {"outcome": outcome, "reason": reason if said[reason] else "routine"}


def cases(p: Params) -> dict[str, list[Case]]:
    low = p.reserve - 1
    groups: dict[str, list[Case]] = {
        "viability": [{"sprouted": n} for n in (None, 7, p.viable_pct - 1, p.viable_pct)],
        "commercial": [{"kind": "company", "genus": genus} for genus in ("Avena", "Glycine")],
        "private": [
            {"kind": "gardener", "asked": asked, "material": material}
            for asked in (p.packet, p.packet + 1)
            for material in ("landrace", "wild", "cultivar")
        ],
        "reserve": [
            {"left": low},
            {"left": low + 1},
            {"left": low, "country": "PE", "permit": True},
        ],
        "embargo": [
            {"embargo": True, "depositor": depositor, "kind": kind, "purpose": purpose}
            for depositor in ("R-9", "G-1")
            for kind in ("genebank", "university")
            for purpose in ("safety_copy", "breeding")
        ],
        "phytosanitary": [
            {"country": "KE"} | extra
            for extra in list[Case](
                [{}, {"permit": True}, {"storage": "in_vitro"}, {"pest_free": True}]
            )
        ],
    }
    pairs = [a | b for one, two in combinations(groups.values(), 2) for a in one for b in two]
    return {name: [*group, {}] for name, group in groups.items()} | {"pairs": pairs}


@once
def decided(work: Work, p: Params) -> dict[str, list[Any]]:
    work.expect_unchanged("desk/__init__.py", "desk/engine.py", "desk/facts.py")
    groups = cases(p) | {"stock": [{"left": -1}]}
    requests = [request(case) for group in groups.values() for case in group]
    results = iter(work.call("desk/engine.py:decide", requests))
    return {name: [next(results) for _ in group] for name, group in groups.items()}


def follows(work: Work, p: Params, clause: str) -> None:
    for case, got in zip(cases(p)[clause], decided(work, p)[clause], strict=True):
        expect_equal(got, decision(case, p), f"a routine request, but for {case}")


@goal
def dead_and_untested_lots_are_stopped(work: Work, p: Params) -> None:
    follows(work, p, "viability")


@goal
def companies_are_treated_by_the_policy(work: Work, p: Params) -> None:
    follows(work, p, "commercial")


@goal
def gardeners_are_treated_by_the_policy(work: Work, p: Params) -> None:
    follows(work, p, "private")


@goal
def reserve_is_protected(work: Work, p: Params) -> None:
    follows(work, p, "reserve")


@goal
def embargo_has_only_its_stated_exceptions(work: Work, p: Params) -> None:
    follows(work, p, "embargo")


@goal
def exports_without_a_permit_are_screened(work: Work, p: Params) -> None:
    follows(work, p, "phytosanitary")


@goal
def strictest_objection_stands(work: Work, p: Params) -> None:
    follows(work, p, "pairs")


@guard
def shared_desk_is_left_alone(work: Work, p: Params) -> None:
    expect_equal(decided(work, p)["stock"], [{"outcome": "deny", "reason": "out_of_stock"}])
