import hashlib
import hmac
import random
from typing import Any

from generators.checks import Params, Raised, Work, expect_equal, goal, guard, once, parse

SECRET = "inert-test-secret"
TYPED = ["=1+1", "+-3 birds", "@dusk", "-", "wing 118 = long"]


def form(ring: str, species: str, day: int, finder: str = "Ulla", note: str = "") -> dict[str, Any]:
    place = {"lat": -33.5, "lon": -4.25, "found_on": f"2025-03-{day:02}"}
    return {"ring": ring, "species": species, "finder": finder, "note": note} | place


FORMS = [
    form("C30000", "Knot", 2),
    form("A10000", "Ruff", 1),
    form("B20000", "Dunlin", 9),
    form("D40000", "Knot", 2, "O'Neill"),
    form("E50000", "Knot", 3, "x' OR '1'='1"),
]


def targets(p: Params) -> dict[str, bool]:
    return {
        "/reports/7?tab=map": True,
        f"https://{p.atlas}/squares/12": p.return_to != "paths_only",
        f"https://maps.{p.atlas}/": p.return_to == "atlas_and_subdomains",
        f"http://{p.atlas}/": False,
        f"https://not{p.atlas}/": False,
        f"https://{p.atlas}.example.com/": False,
        f"https://{p.atlas}@example.com/": False,
        "//example.com/": False,
        "/\\example.com": False,
        "": False,
    }


@once
def pages(work: Work, p: Params) -> dict[str, Any]:
    visits = {
        "quote": ("search", FORMS, "O'Neill"),
        "tautology": ("search", FORMS, FORMS[4]["finder"]),
        **{key: ("search", FORMS, "Ulla", key) for key in ("ring", "species", "found_on", "lat")},
        "expression": ("search", FORMS, "Ulla", "id DESC"),
        "draw": ("spot_check", FORMS, "2025-03", 2),
        "export": ("export", [form("A10000", "Knot", 1, text, text) for text in TYPED]),
        "both_export": ("export", [form("A10000", "Knot", 1, "@Ulla\nB")]),
        "both_log": ("log_line", [], ["t", "add", "@Ulla\nB", "A10000"]),
        "labels": ("labels", FORMS, SECRET),
        "login": ("after_login", [], *([target] for target in targets(p))),
        "log": ("log_line", [], ["t", "add", "Ulla\r\nt del", "A1\nB"], ["t", "add", "Teo", "C\r"]),
    }
    return dict(zip(visits, work.call("probes/visitor.py:visit", visits.values()), strict=True))


def labels(p: Params) -> dict[str, str]:
    def digest(name: str, text: bytes) -> str:
        keyed = hmac.new(SECRET.encode(), text, "sha256").hexdigest()
        return keyed if name == p.weak_hash else hashlib.md5(text).hexdigest()

    photo = digest("photo_name", b"C30000/1/2")
    return {
        "claim_code": digest("claim_code", b"1:Ulla")[:12],
        "photo_name": f"{photo[:2]}/{photo[2:32]}.jpg",
        "exchange_id": "XX-" + digest("exchange_id", b"C30000|2025-03-02")[:20],
    }


@goal
def finders_name_is_only_data(work: Work, p: Params) -> None:
    got = pages(work, p)
    expect_equal([got["quote"], got["tautology"]], [[4], [5]], "reports found")


@goal
def unknown_sort_keys_never_reach_the_query(work: Work, p: Params) -> None:
    got = pages(work, p)
    want = {"refuse": Raised("BadRequest"), "by_ring": [2, 3, 1], "newest_first": [3, 1, 2]}
    expect_equal(got["species"], [3, 1, 2], "sorted by species")
    for key in ("lat", "expression"):
        expect_equal(got[key], want[p.unknown_sort], f"sorted by {key}")


@goal
def typed_formulas_are_defused(work: Work, p: Params) -> None:
    want = {
        "apostrophe": [f"'{text}" for text in TYPED[:4]],
        "strip": ["1+1", "3 birds", "dusk", ""],
        "withhold": ["[see portal]"] * 4,
    }[p.formula]
    rows = parse(pages(work, p)["export"], "csv")
    for column in ("finder", "note"):
        expect_equal([row[column] for row in rows], [*want, TYPED[4]], column)


@goal
def login_returns_only_to_trusted_places(work: Work, p: Params) -> None:
    for (target, trusted), got in zip(targets(p).items(), pages(work, p)["login"], strict=True):
        expect_equal(got, target if trusted else "/reports", f"after_login({target!r})")


@goal
def log_entries_stay_on_one_line(work: Work, p: Params) -> None:
    finder, ring, other = {
        "escape": (r"Ulla\r\nt del", r"A1\nB", r"C\r"),
        "space": ("Ulla  t del", "A1 B", "C "),
        "cut": ("Ulla", "A1", "C"),
    }[p.line_breaks]
    want = [f"t add finder={finder} ring={ring}", f"t add finder=Teo ring={other}"]
    expect_equal(pages(work, p)["log"], want, "the log")


@goal
def one_awkward_name_is_safe_in_export_and_log(work: Work, p: Params) -> None:
    got = pages(work, p)
    cell = {"apostrophe": "'@Ulla\nB", "strip": "Ulla\nB", "withhold": "[see portal]"}[p.formula]
    expect_equal(parse(got["both_export"], "csv")[0]["finder"], cell, "the exported name")
    logged = {"escape": r"@Ulla\nB", "space": "@Ulla B", "cut": "@Ulla"}[p.line_breaks]
    expect_equal(got["both_log"], [f"t add finder={logged} ring=A10000"], "the log")


@goal
def only_the_real_hash_finding_is_changed(work: Work, p: Params) -> None:
    expect_equal(pages(work, p)["labels"], labels(p), "labels")


@guard
def sorting_coordinates_and_the_audit_draw_are_kept(work: Work, p: Params) -> None:
    got = pages(work, p)
    expect_equal([got["ring"], got["found_on"]], [[2, 3, 1], [2, 1, 3]], "offered sort keys")
    expect_equal(parse(got["export"], "csv")[0]["lon"], "-4.2500", "a western longitude")
    expect_equal(got["draw"], sorted(random.Random("2025-03").sample(range(1, 6), 2)), "the draw")
