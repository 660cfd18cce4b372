from typing import Any

from generators.checks import Params, Raised, Work, expect_equal, goal, guard, once

GPL, LGPL = "GPL-3.0-only", "LGPL-2.1-only"
EXPRESSIONS = {
    "MIT OR ISC AND Zlib": [["MIT"], ["ISC", "Zlib"]],
    "A AND B OR C AND (D OR E)": [["A", "B"], ["C", "D"], ["C", "E"]],
    "(A OR B) AND C": [["A", "C"], ["B", "C"]],
}
VERDICTS = {"a": "allow", "r": "review", "b": "block"}


def part(declared: str | None, **more: object) -> dict[str, Any]:
    return {"version": "2.9.0", "declared": declared} | more


def bom(*parts: dict[str, Any], **more: object) -> dict[str, Any]:
    components = [one | {"name": f"c{n}"} for n, one in enumerate(parts)]
    needs = [component["name"] for component in components]
    return {"name": "Test", "target": "device", "needs": needs, "components": components} | more


WEAK = [part(LGPL, linking="dynamic", modified=True), part("MPL-2.0"), part("Odd-1.0")]
BOMS = {
    "choice": bom(
        part(f"{GPL} OR MIT"),
        part(f"MIT OR {GPL}"),
        part(f"{GPL} OR (MIT AND ISC)", elected=["ISC", "MIT"]),
        part(f"{GPL} OR AGPL-3.0-only"),
        part("MIT AND Odd-1.0"),
    ),
    "weak on the device": bom(*WEAK),
    "weak in the app": bom(*WEAK, target="app"),
    "evidence": bom(
        part("MIT", scanned=GPL), part(GPL, scanned="MIT"), part(None, scanned="ISC"), part(None)
    ),
    "tools": bom(
        part("MIT", needs=["c1"], builds_with=["c4"]),
        part(GPL, needs=["c0"]),
        part(GPL, needs=["c1", "c3"]),
        part("Odd-1.0"),
        part(GPL, emits_code=True),
        needs=["c0"],
        builds_with=["c2", "c1"],
    ),
    "waivers": bom(
        part(GPL, needs=["c4"]),
        *[part(GPL)] * 4,
        waivers=[
            {"component": f"c{n}", "version": version}
            for n, version in enumerate(["2.9.0", "2.10.0", "2.1.0", "10.0.0"])
        ],
    ),
    "mixed": bom(
        part(f"{GPL} OR MIT", scanned="Odd-1.0"), part("Odd-1.0", scanned=f"{GPL} OR MIT")
    ),
    "plain": bom(part("MIT AND ISC", needs=["c1"]), part(GPL), part(GPL), needs=["c0"]),
    "incomplete": bom(part("MIT", needs=["ghost"])),
}


@once
def answers(work: Work, p: Params) -> dict[str, Any]:
    results = work.call("probes/release.py:ask", [list(EXPRESSIONS), *BOMS.values()])
    return dict(zip(["expressions", *BOMS], results, strict=True))


def judged(work: Work, p: Params, name: str, letters: str) -> None:
    want = {f"c{n}": VERDICTS[letter] for n, letter in enumerate(letters)}
    expect_equal(answers(work, p)[name], want, name)


@goal
def and_binds_tighter_than_or(work: Work, p: Params) -> None:
    expect_equal(answers(work, p)["expressions"], list(EXPRESSIONS.values()), "options")


@goal
def a_choice_of_licences_is_made_by_the_policy(work: Work, p: Params) -> None:
    want = {"kindest": "aaabr", "first_named": "babbr", "elected": "rrabr"}
    judged(work, p, "choice", want[p.choice])


@goal
def weak_copyleft_is_allowed_on_its_condition(work: Work, p: Params) -> None:
    want = {"dynamic": "abr abr", "unmodified": "bar bar", "not_on_device": "bbr aar"}
    device, app = want[p.weak].split()
    judged(work, p, "weak on the device", device)
    judged(work, p, "weak in the app", app)


@goal
def the_right_evidence_is_judged(work: Work, p: Params) -> None:
    judged(work, p, "evidence", {"declared": "abar", "scanned": "baar", "both": "bbar"}[p.evidence])


@goal
def build_tools_are_told_from_what_ships(work: Work, p: Params) -> None:
    want = {"exempt": "abaaa", "unless_generating": "abaab", "review_at_most": "abrrr"}
    judged(work, p, "tools", want[p.tools])


@goal
def waivers_cover_the_right_versions(work: Work, p: Params) -> None:
    want = {"exact": "abbbb", "same_major": "aaabb", "up_to": "aabab"}
    judged(work, p, "waivers", want[p.waivers])


@goal
def choices_are_made_within_the_evidence_that_counts(work: Work, p: Params) -> None:
    dual = {"kindest": "a", "first_named": "b", "elected": "r"}[p.choice]
    worse = "b" if dual == "b" else "r"
    want = {"declared": dual + "r", "scanned": "r" + dual, "both": worse * 2}
    judged(work, p, "mixed", want[p.evidence])
    judged(work, p, "choice", {"a": "aaabr", "b": "babbr", "r": "rrabr"}[dual])


@guard
def plain_products_are_judged_as_before(work: Work, p: Params) -> None:
    judged(work, p, "plain", "ab")
    expect_equal(answers(work, p)["incomplete"], Raised("BomError"), "a missing component")
