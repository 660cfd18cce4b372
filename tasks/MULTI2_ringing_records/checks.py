from datetime import date, timedelta
from typing import Any

from generators.checks import Params, Work, expect_equal, goal_for_each, guard, once

DAY = "2025-11-18"
ENTRY = dict(ring="KXT402917", species="ROBIN", age="4", date=DAY, wing="72", weight="17.5")
RECORD = dict(ring="KXT402917", species="ROBIN", age=4, date=DAY, wing_mm=72, weight_dg=175)
Case = tuple[dict[str, str], str, dict[str, Any]]
TOPICS = (
    "malformed_values",
    "short_rings",
    "fine_weights",
    "odd_wings",
    "chicks",
    "late_records",
    "a_late_record_with_an_odd_wing",
)


def accepted(typed: dict[str, str], today: str = DAY, **record: object) -> Case:
    return ENTRY | typed, today, {"record": RECORD | record, "errors": {}, "warnings": {}}


def noted(case: Case, kind: str, **codes: str) -> Case:
    entry, today, verdict = case
    verdict = verdict | {kind: verdict[kind] | codes}
    return entry, today, verdict | ({"record": None} if verdict["errors"] else {})


def refused(code: str, **typed: str) -> Case:
    return noted(accepted(typed), "errors", **dict.fromkeys(typed, code))


def cases(p: Params) -> dict[str, list[Case]]:
    def ring(letters: str, digits: str) -> str:
        filler = {"joined": "", "zero_padded": "0", "dotted": "."}[p.ring]
        return letters + filler * (9 - len(letters + digits)) + digits

    def weight(text: str, rounded: int, cut: int) -> Case:
        if p.fine_weight == "refuse":
            return refused("precision", weight=text)
        return accepted({"weight": text}, weight_dg=cut if p.fine_weight == "cut" else rounded)

    def odd_wing(mm: int, again: str, today: str = DAY) -> Case:
        mild = p.odd_wing == "warning" or (p.odd_wing != "error" and again == "yes")
        case = accepted({"wing": str(mm), "remeasured": again}, today, wing_mm=mm)
        return noted(case, "warnings" if mild else "errors", wing="range")

    in_time = {
        "after_days": date.fromisoformat(DAY) + timedelta(p.late_days),
        "after_next_month": date(2025, 12, 31),
        "after_january": date(2026, 1, 31),
    }[p.late]
    too_late = str(in_time + timedelta(1))
    bare = accepted({"age": "1", "wing": ""}, age=1, wing_mm=None)
    measured = accepted({"age": "1", "wing": "31"}, age=1, wing_mm=31)
    groups = [
        [
            accepted({"ring": " kxt-402 917", "weight": "17,5"}),
            accepted({"weight": "18", "wing": "68"}, weight_dg=180, wing_mm=68),
            *(refused("format", date=d) for d in ("2025-02-30", "20251118", "2025-1-8")),
            *(refused("format", weight=w) for w in ("17g", "1e1", "-3", "17.", "١٧")),
            *(refused("format", wing=w) for w in ("72.5", "7_2", "+72", "٧٢")),
            *(refused("format", ring=r) for r in ("ABCD12", "12345", "A1234567", "AB١٢")),
            refused("future", date="2025-11-19"),
            refused("range", weight="0.0"),
        ],
        [
            accepted({"ring": "tr 58"}, ring=ring("TR", "58")),
            accepted({"ring": "z..00471"}, ring=ring("Z", "00471")),
        ],
        [weight("16.25", 163, 162), weight("8,149", 81, 81), weight("19.95", 200, 199)],
        [accepted({"wing": "78"}, wing_mm=78), odd_wing(79, ""), odd_wing(67, "yes")],
        [
            noted(bare, "errors", wing="required") if p.chicks == "same_as_adults" else bare,
            noted(measured, "errors", wing="forbidden") if "forbid" in p.chicks else measured,
            refused("required", wing=""),
        ],
        [accepted({}, str(in_time)), noted(accepted({}, too_late), "warnings", date="late")],
        [
            noted(odd_wing(90, "no", too_late), "warnings", date="late"),
            odd_wing(90, "yes", str(in_time)),
        ],
    ]
    kept = [refused("unknown", species="DODO", age="7"), refused("required", ring=" ", date="")]
    return dict(zip(TOPICS, groups, strict=True)) | {"kept": kept}


@once
def verdicts(work: Work, p: Params) -> dict[str, list[tuple[str, Any, Any]]]:
    listed = [(topic, case) for topic, group in cases(p).items() for case in group]
    found: dict[str, list[tuple[str, Any, Any]]] = {topic: [] for topic, _ in listed}
    for side in ("form/validate.js", "server/validate.py"):
        results = work.call(f"{side}:validate", [case[:2] for _, case in listed])
        for (topic, (entry, today, want)), got in zip(listed, results, strict=True):
            typed = {name: text for name, text in entry.items() if ENTRY.get(name) != text}
            found[topic].append((f"{side} on {today}, given {typed}", got, want))
    return found


def expect_topic(work: Work, p: Params, topic: str) -> None:
    for what, got, want in verdicts(work, p)[topic]:
        expect_equal(got, want, what)


@goal_for_each(TOPICS)
def both_sides_follow_the_standard_on(work: Work, p: Params, topic: str) -> None:
    expect_topic(work, p, topic)


@guard
def empty_and_unknown_values_are_still_refused(work: Work, p: Params) -> None:
    expect_topic(work, p, "kept")
    work.expect_unchanged("species.json")
