from typing import Any

from generators.checks import Params, Raised, Work, expect_equal, goal, guard, once

ROSTER = [
    {"device": "skua", "team": "north", "permit": 1},
    {"device": "gull", "team": "north", "permit": 3},
    {"device": "puffin", "team": "south", "permit": 1},
    {"device": "hut", "team": "base", "permit": 1, "base": True},
    {"device": "auk", "team": "south", "permit": 1, "retired": True},
    {"device": "tern", "team": "south", "permit": 1},
]
Change = dict[str, Any]


class History:
    """Each change follows its device's earlier ones, and those that are named as `after`."""

    def __init__(self) -> None:
        self.changes: list[Change] = []

    def add(
        self, device: str, at: int, kind: str, *after: Change, burrow: str = "B1", **fields: object
    ) -> Change:
        seen: dict[str, int] = {}
        for earlier in [*after, *(c for c in self.changes if c["device"] == device)]:
            for name, n in (earlier["seen"] | {earlier["device"]: earlier["n"]}).items():
                seen[name] = max(n, seen.get(name, 0))
        change = {"device": device, "n": seen.get(device, 0) + 1, "at": at, "seen": seen}
        self.changes.append(change | {"burrow": burrow, "kind": kind, **fields})
        return self.changes[-1]


def histories() -> dict[str, History]:
    names = "chain", "fields", "tags", "tally", "stage", "notes", "removal", "revived", "muddle"
    made = {name: History() for name in names}

    h = made["chain"]
    first = h.add("gull", 90, "set", field="ring", value="EX1")
    second = h.add("skua", 10, "set", first, field="ring", value="EX7")
    h.add("puffin", 5, "count", second, by=2)

    h = made["fields"]
    old = h.add("hut", 1, "set", field="species", value="old")
    for device, at, value in [
        ("skua", 20, "earliest"),
        ("gull", 30, "senior"),
        ("puffin", 40, "latest"),
        ("auk", 40, "tied"),
    ]:
        h.add(device, at, "set", old, field="species", value=value)

    h = made["tags"]
    gone = h.add("hut", 99, "tag", tag="gone")
    h.add("skua", 1, "untag", gone, tag="gone")
    for tag, at in (("camera", 10), ("wet", 30)):
        h.add("skua", at, "tag", tag=tag)
        h.add("gull", 20, "untag", tag=tag)

    h = made["tally"]
    for device, by in [("skua", 3), ("skua", -1), ("gull", 3), ("puffin", 4)]:
        h.add(device, 10, "count", by=by)
    h.add("hut", 10, "count", burrow="B2", by=-1)

    h = made["stage"]
    wrong = h.add("hut", 50, "stage", stage="fledged")
    for device, stage in [("skua", "chick"), ("gull", "failed"), ("puffin", "egg")]:
        h.add(device, 10, "stage", wrong, stage=stage)

    h = made["notes"]
    question = h.add("puffin", 20, "note", text="question")
    h.add("skua", 5, "note", question, text="answer")
    h.add("gull", 30, "note", text="late")
    h.add("hut", 10, "note", text="early")

    h = made["removal"]
    for burrow, remover in (("by_finder", "skua"), ("by_other", "puffin")):
        found = h.add("skua", 1, "tag", burrow=burrow, tag="new")
        h.add(remover, 5, "remove", found, burrow=burrow)
        h.add("gull", 6, "note", found, burrow=burrow, text="occupied")

    h = made["revived"]
    removed = h.add("gull", 5, "remove", h.add("skua", 1, "tag", tag="new"))
    h.add("puffin", 2, "note", removed, text="dug out again")
    h.add("hut", 1, "remove", h.add("skua", 9, "tag", burrow="B2", tag="new"), burrow="B2")

    h = made["muddle"]
    found = h.add("skua", 1, "count", by=1)
    h.add("puffin", 2, "remove", found)
    h.add("gull", 3, "count", found, by=2)
    h.add("gull", 4, "stage", stage="chick")
    h.add("skua", 5, "stage", stage="failed")
    return made


@once
def merged(work: Work, p: Params) -> dict[str, Any]:
    cases: dict[str, list[Any]] = {}
    for name, history in histories().items():
        log = history.changes
        cases[name] = [log, log[::-1], work.rng.sample(log * 2, 2 * len(log))]
    chain = cases["chain"][0]
    cases["early"] = [chain[1:]]
    gulls = History()
    log = [gulls.add("gull", at, "count", by=1) for at in range(9)]
    claims = [
        (name, {"gull": n}) for name, n in [("hut", 7), ("hut", 1), ("puffin", 6), ("auk", 2)]
    ]
    cases["claims"] = [[*log, gulls.add("skua", 9, "count", log[4], by=1), *claims]]
    cases["malformed"] = [[chain[0] | {"kind": "paint"}]]
    results = work.call("probes/tablet.js:play", [(ROSTER, orders) for orders in cases.values()])
    return dict(zip(cases, results, strict=True))


def census(work: Work, p: Params, name: str) -> Any:
    """The one that every order of arrival must give."""
    first, *others = (tablet["census"] for tablet in merged(work, p)[name])
    for other in others:
        expect_equal(other, first, f"the census ({name}) after another order of arrival")
    return first


def stage(p: Params, *rivals: str) -> str:
    """The rivals are in order, and the last is `failed`."""
    return rivals[{"furthest": -2, "failure_sticks": -1, "least_far": 0}[p.stage]]


@goal
def changes_apply_once_and_in_causal_order(work: Work, p: Params) -> None:
    burrow = {"fields": {"ring": "EX7"}, "tags": [], "chicks": 2, "stage": None, "notes": []}
    expect_equal(census(work, p, "chain"), {"B1": burrow}, "the census")
    [early] = merged(work, p)["early"]
    expect_equal(
        [early["census"], early["vector"], early["offers"]], [{}, {}, 0], "with a change missing"
    )
    want = {"B1": burrow | {"fields": {}, "chicks": 0, "tags": ["new"], "notes": ["dug out again"]}}
    expect_equal(census(work, p, "revived"), want, "a revived and a removed burrow")


@goal
def concurrent_field_values_have_one_winner(work: Work, p: Params) -> None:
    expect_equal(census(work, p, "fields")["B1"]["fields"], {"species": p.scalar}, "the fields")


@goal
def concurrent_tagging_is_merged(work: Work, p: Params) -> None:
    want = {"add_wins": ["camera", "wet"], "remove_wins": [], "latest": ["wet"]}[p.tags]
    expect_equal(census(work, p, "tags")["B1"]["tags"], want, "the tags")


@goal
def chick_counts_are_merged(work: Work, p: Params) -> None:
    got = [census(work, p, "tally")[name]["chicks"] for name in ("B1", "B2")]
    expect_equal(got, [{"sum": 9, "highest": 4, "sum_per_team": 7}[p.tally], 0], "the chicks")


@goal
def concurrent_stages_are_merged(work: Work, p: Params) -> None:
    expect_equal(
        census(work, p, "stage")["B1"]["stage"], stage(p, "egg", "chick", "failed"), "the stage"
    )


@goal
def notes_have_one_order(work: Work, p: Params) -> None:
    want = {
        "by_time": "early question answer late",
        "by_device": "late question answer early",
        "newest_first": "late question early answer",
    }[p.notes]
    expect_equal(census(work, p, "notes")["B1"]["notes"], want.split(), "the notes")


@goal
def a_removal_meets_a_concurrent_edit(work: Work, p: Params) -> None:
    want = {
        "edit_wins": ["by_finder", "by_other"],
        "removal_wins": [],
        "creator_decides": ["by_other"],
    }
    expect_equal(sorted(census(work, p, "removal")), want[p.removal], "the burrows")


@goal
def only_changes_that_others_have_are_stable(work: Work, p: Params) -> None:
    want = {str(entry["device"]): 0 for entry in ROSTER}
    want["gull"] = {"all_devices": 2, "base_has": 7, "active_devices": 5}[p.forget]
    expect_equal(merged(work, p)["claims"][0]["stable"], want, "the stable vector")


@goal
def a_disputed_burrow_keeps_its_counts_if_it_stays(work: Work, p: Params) -> None:
    got = {name: burrow["chicks"] for name, burrow in census(work, p, "muddle").items()}
    want = {} if p.removal == "removal_wins" else {"B1": 3 if p.tally == "sum" else 2}
    expect_equal(got, want, "the chicks by burrow")


@goal
def a_disputed_burrow_keeps_its_stage_if_it_stays(work: Work, p: Params) -> None:
    got = {name: burrow["stage"] for name, burrow in census(work, p, "muddle").items()}
    want = {} if p.removal == "removal_wins" else {"B1": stage(p, "chick", "failed")}
    expect_equal(got, want, "the stage by burrow")


@guard
def changes_in_order_still_apply_and_malformed_ones_do_not(work: Work, p: Params) -> None:
    runs = merged(work, p)
    got = [runs["chain"][0]["vector"], runs["malformed"]]
    expect_equal(got, [{"gull": 1, "skua": 1, "puffin": 1}, Raised("TypeError")])
