from typing import Any

from generators.checks import Params, Raised, Work, expect_equal, goal_for_each, guard, once

Event = dict[str, Any]
DAY = "2021-02-03"
LOGS = (
    "second_version_weights_and_doses",
    "weights_in_pounds",
    "moves_of_a_mob",
    "doses_with_no_withdrawal_period",
    "struck_out_events",
    "events_from_a_newer_handheld",
    "a_struck_out_move_of_a_mob",
)


def v1(seq: int, what: str, **fields: object) -> Event:
    return {"seq": seq, "what": what, "date": "03/02/21", **fields}


def v2(name: str, kind: str, **fields: object) -> Event:
    return {"v": 2, "id": name, "kind": kind, "at": f"{DAY}T00:10", **fields}


def v3(name: str, kind: str, **fields: object) -> Event:
    return {"version": 3, "id": name, "type": kind, "day": DAY, **fields}


def logs(p: Params) -> dict[str, tuple[list[Event], object]]:
    """Each log, with what it must become."""

    def tag(number: int) -> str:
        return f"UK0{p.flock}{number:05}"

    def weighed(name: str, grams: int) -> Event:
        return v3(name, "Weighed", tag=tag(7), grams=grams)

    def dose(name: str, days: int | None, product: str = "Flukex") -> Event:
        return v2(name, "dose", animal=7, product=product, withdrawal=days)

    def treated(name: str, days: int, product: str = "flukex") -> Event:
        return v3(name, "Treated", tag=tag(7), product=product, withdrawalDays=days)

    def moved(name: str, *numbers: int) -> list[Event]:
        ends = [
            {"from_one": n + 1, "from_zero": n}.get(p.mob_ids, tag(x))
            for n, x in enumerate(numbers)
        ]
        return [
            v3(f"{name}.{end}", "Moved", tag=tag(x), field="Beck")
            for end, x in zip(ends, numbers, strict=True)
        ]

    def voided(strike: str, events: list[Event]) -> list[Event]:
        return [v3(f"{strike}/{event['id']}", "Voided", target=event["id"]) for event in events]

    grams = {
        "nearest_gram": (59421, 39916),
        "nearest_half_kilo": (59500, 40000),
        "down_to_100g": (59400, 39900),
    }[p.pounds]
    usual = p.statutory_days
    periods = {"statutory": (usual, usual), "last_known": (usual, 14), "longest_known": (70, 70)}
    before, after = periods[p.no_withdrawal]
    current, given, mob = weighed("p-1", 31000), treated("k-2", 14), moved("v1-8", 12, 7)
    weigh = v2("k-1", "weigh", animal=7, kg=32.3)
    newer = {"version": 4, "id": "q-1", "type": "Scanned", "day": DAY, "tag": tag(7)}
    pairs: list[tuple[list[Event], object]] = [
        (
            [weigh, current, dose("k-2", 14), dose("k-3", 0, "Salve")],
            [weighed("k-1", 32300), current, given, treated("k-3", 0, "salve")],
        ),
        (
            [v1(1, "W", no=7, lb=131), v1(2, "W", no=7, lb=88)],
            [weighed("v1-1", grams[0]), weighed("v1-2", grams[1])],
        ),
        (
            [
                v1(8, "M", nos="12 7", to="Beck"),
                current,
                v2("k-4", "move", animals=[9], field="Beck"),
            ],
            [*mob, current, *moved("k-4", 9)],
        ),
        (
            [
                v1(1, "D", no=7, drug="FLUKEX"),
                dose("k-1", 56),
                given,
                dose("k-3", None),
                dose("k-4", 70),
                dose("k-5", None, "Dip"),
            ],
            [
                treated("v1-1", before),
                treated("k-1", 56),
                given,
                treated("k-3", after),
                treated("k-4", 70),
                treated("k-5", usual, "dip"),
            ],
        ),
        (
            [
                weigh,
                dose("k-2", 14),
                current,
                v2("k-8", "strike", target="k-1"),
                v2("k-9", "strike", target="k-2"),
            ],
            {
                "removed": [current],
                "voided": [
                    weighed("k-1", 32300),
                    given,
                    current,
                    *voided("k-8", [weigh]),
                    *voided("k-9", [given]),
                ],
                "kept_if_treatment": [given, current],
            }[p.struck],
        ),
        (
            [weigh, newer, current],
            {
                "throw": Raised("NewerVersion"),
                "skip": [weighed("k-1", 32300), current],
                "stop": [weighed("k-1", 32300)],
            }[p.future],
        ),
        (
            [
                v1(8, "M", nos="12 7", to="Beck"),
                v1(9, "W", no=7, lb=88),
                v2("k-8", "strike", target=8),
                v2("k-9", "move", animals=[7], field="Beck"),
            ],
            (
                [*mob, weighed("v1-9", grams[1]), *voided("k-8", mob)]
                if p.struck == "voided"
                else [weighed("v1-9", grams[1])]
            )
            + moved("k-9", 7),
        ),
    ]
    modern = [current, given, v3("p-2", "Voided", target="p-1")]
    return dict(zip(LOGS, pairs, strict=True)) | {"modern": (modern, modern)}


@once
def migrated(work: Work, p: Params) -> dict[str, Any]:
    cases = {name: log for name, (log, _) in logs(p).items()}
    return dict(zip(cases, work.call("probes/migrate.js:migrate", cases.values()), strict=True))


@goal_for_each(LOGS)
def upcasts(work: Work, p: Params, name: str) -> None:
    expect_equal(migrated(work, p)[name], logs(p)[name][1], "the events")


@guard
def current_events_and_the_book_are_untouched(work: Work, p: Params) -> None:
    expect_equal(migrated(work, p)["modern"], logs(p)["modern"][1], "the events")
    work.expect_unchanged("book/replay.js", "handheld/v3.js")
