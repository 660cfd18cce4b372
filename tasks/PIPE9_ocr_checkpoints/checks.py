from generators.checks import Batch, Cases, Params, goal, guard
from generators.primitives import SeededRandom

batched = Batch("probes/nights.py:play", extra_keys=True)

PAGES = "a1 a2 b1 b2 b3 c1"
THREE, FIRST_NIGHT = {"limit": 3}, "a1 a2 b1 paused"
WHOLE, REST = f"{PAGES} finished", "b2 b3 c1 finished"


@goal
@batched
def a_night_stops_at_its_limit_and_loses_nothing(rng: SeededRandom, p: Params) -> Cases:
    nights = THREE, {"disk_full": True, "limit": 1}, {"limit": 2}, {"limit": 1}
    log = [FIRST_NIGHT, "b2 OSError", "b2 b3 paused", "c1 finished"]
    yield "four nights", (PAGES, *nights), {"nights": log, "stored": 6}


@goal
@batched
def a_power_cut_costs_only_the_work_since_the_agreed_commit(rng: SeededRandom, p: Params) -> Cases:
    names = [
        f"{issue}{n}"
        for issue, count in (("a", 4), ("b", 7), ("c", 3))
        for n in range(1, count + 1)
    ]
    kept = {"pages": p.batch_pages, "issue": 11, "characters": p.batch_characters // 4000}[
        p.cadence
    ]
    nights = {"cut": "c1"}, {"limit": 1}
    log = [" ".join([*names[:12], "OSError"]), f"{names[kept]} paused"]
    yield (
        "a cut on the twelfth page",
        (" ".join(names), *nights),
        {"nights": log, "stored": kept + 1},
    )


@goal
@batched
def illegible_pages_are_treated_as_agreed(rng: SeededRandom, p: Params) -> Cases:
    log = {
        "halt": ["a1 a2 b1 Illegible", "b1 b2 b3 c1 finished"],
        "skip_page": [FIRST_NIGHT, REST],
        "skip_issue": [FIRST_NIGHT, "c1 finished"],
    }[p.bad_page]
    yield "a bad page", (PAGES, {"bad": "b1", "limit": 3}, {}), {"nights": log}
    report = {
        "read": ["b/2" if p.bad_page == "skip_page" else "c/1"],
        "failed": ["b/1"],
        "finished": p.bad_page == "skip_issue",
    }
    nights = {"limit": 2}, {"bad": "b1", "limit": 2}
    want = (
        {"nights": ["a1 a2 paused", "b1 Illegible"]}
        if p.bad_page == "halt"
        else {"last_report": report}
    )
    yield "its report", (PAGES, *nights), want


@goal
@batched
def a_changed_manifest_is_treated_as_agreed(rng: SeededRandom, p: Params) -> Cases:
    changed = "a1 a2 a3 b1 b2 b3"
    second = {
        "restart": f"{changed} finished",
        "refuse": "CannotResume",
        "by_id": "a3 b2 b3 finished",
    }
    yield (
        "a page added and one gone",
        (PAGES, THREE, {"pages": changed}),
        {"nights": [FIRST_NIGHT, second[p.new_manifest]]},
    )


@goal
@batched
def a_new_engine_is_treated_as_agreed(rng: SeededRandom, p: Params) -> Cases:
    second = {"carry_on": REST, "restart": WHOLE, "redo_issue": f"b1 {REST}"}[p.new_engine]
    yield "an upgrade", (PAGES, THREE, {"version": rng.token()}), {"nights": [FIRST_NIGHT, second]}


@goal
@batched
def a_damaged_checkpoint_is_treated_as_agreed(rng: SeededRandom, p: Params) -> Cases:
    second = {"restart": WHOLE, "refuse": "CannotResume", "ask_index": f"a2 {REST}"}[p.damaged]
    yield (
        "a torn checkpoint",
        (PAGES, THREE, {"damage": True, "lose": "a/2"}),
        {"nights": [FIRST_NIGHT, second]},
    )


@goal
@batched
def a_finished_job_is_run_again_as_agreed(rng: SeededRandom, p: Params) -> Cases:
    third = {"nothing": "finished", "again": WHOLE, "fill_gaps": "b2 finished"}[p.finished]
    yield (
        "one run more",
        (PAGES, THREE, {}, {"lose": "b/2"}),
        {"nights": [FIRST_NIGHT, REST, third]},
    )


@goal
@batched
def the_first_reason_not_to_carry_on_decides(rng: SeededRandom, p: Params) -> Cases:
    second = {"restart": "a1 a2 b1 b2 finished", "refuse": "CannotResume", "by_id": "b2 finished"}[
        p.new_manifest
    ]
    yield (
        "a new manifest and engine",
        (PAGES, THREE, {"pages": "a1 a2 b1 b2", "version": "2"}),
        {"nights": [FIRST_NIGHT, second]},
    )
    third = {"nothing": "finished", "again": WHOLE, "fill_gaps": "c1 finished"}[p.finished]
    yield (
        "a new engine after the end",
        (PAGES, THREE, {}, {"version": "2", "lose": "c/1"}),
        {"nights": [FIRST_NIGHT, REST, third]},
    )


@guard
@batched
def a_plain_run_stores_tidy_text(rng: SeededRandom, p: Params) -> Cases:
    version = rng.token()
    yield (
        "one night",
        (PAGES, {"version": version}),
        {"nights": [WHOLE], "stored": 6, "first": ["s", 4000, version]},
    )
