from generators.checks import Batch, Cases, Params, goal, guard
from generators.primitives import SeededRandom

Step = list[object]
TODAY = 100
ROTATE: Step = ["rotate"]
DESTROY: Step = ["destroy", 1, TODAY]


batched = Batch("probes/ceremony.py:play", extra_keys=True)


def note(**fields: object) -> Step:
    return ["note", fields]


def migrate(limit: int = 99) -> Step:
    return ["migrate", limit, TODAY]


def moved(*ids: int, unreadable: tuple[int, ...] = ()) -> dict[str, object]:
    return {"moved": ids, "unreadable": unreadable}


@goal
@batched
def plain_rotation_runs_through_all_four_steps(rng: SeededRandom, p: Params) -> Cases:
    steps: list[Step] = [
        note(),
        ["activate"],
        ["stage"],
        ["stage"],
        note(),
        DESTROY,
        ["sync", "abcd"],
        ["activate"],
        note(),
    ]
    results: list[object] = ["refused", 2, "refused", "refused", "done"]
    yield "up to activation", steps, {"results": results, "keys": [1, 1, 2], "readable": [True] * 3}
    steps = [note(), note(), note(), ROTATE, ["busy", 1], migrate(1), DESTROY, migrate(), DESTROY]
    want = {
        "results": [moved(2), "refused", moved(1, 3), "done"],
        "readable": [True] * 3,
        "clients": ["edited", "c", "c"],
        "destroyed": [1],
    }
    yield "with an edit in the way", steps, want


@goal
@batched
def activation_waits_for_the_right_offices(rng: SeededRandom, p: Params) -> Cases:
    for holding, offline, enough in [
        ("abc", "", ["majority"]),
        ("ab", "cd", ["online"]),
        ("abc", "d", ["majority", "online"]),
        ("abcd", "abcd", ["all", "majority"]),
    ]:
        steps = [["stage"], ["sync", holding, offline], ["activate"]]
        yield (
            f"held by {holding}, with {offline or 'none'} offline",
            steps,
            {"results": [2, "done" if p.quorum in enough else "refused"]},
        )


def on_two_old_keys(**first: object) -> list[Step]:
    """Note 1 is on key 2, and notes 2 and 3 on key 1. Note 3 is sensitive."""
    return [note(**first), note(), note(sensitive=True), ROTATE, ["reseal", 1], ROTATE]


def turn(p: Params) -> list[int]:
    return {"by_id": [1, 2, 3], "oldest_key": [2, 3, 1], "sensitive": [3, 1, 2]}[p.order]


@goal
@batched
def notes_are_moved_in_the_right_order(rng: SeededRandom, p: Params) -> Cases:
    ids = turn(p)
    yield (
        "two batches",
        [*on_two_old_keys(), migrate(2), migrate(2), migrate()],
        {"results": [moved(*ids[:2]), moved(ids[2]), moved()]},
    )


def conditions(p: Params) -> list[str]:
    """After a move from a key that is not exposed, and from one that is."""
    return [
        "resealed" if p.depth == "fresh" else "rewrapped",
        "rewrapped" if p.depth == "rewrap" else "resealed",
    ]


@goal
@batched
def notes_are_rewrapped_or_resealed_by_the_procedure(rng: SeededRandom, p: Params) -> Cases:
    steps = [note(), ROTATE, note(), ["expose", 2], ROTATE, migrate()]
    yield "one exposed key", steps, {"keys": [3, 3], "conditions": conditions(p)}


@goal
@batched
def held_notes_are_treated_by_the_procedure(rng: SeededRandom, p: Params) -> Cases:
    steps = [note(hold=True, keep_until=rng.randint(1, 99)), note(), ROTATE, migrate(), DESTROY]
    results = [moved(2), "refused"] if p.hold == "left" else [moved(1, 2), "done"]
    yield (
        "an expired note on hold",
        steps,
        {"results": results, "preserved": [1] * (p.hold == "preserved")},
    )


@goal
@batched
def expired_notes_are_treated_by_the_procedure(rng: SeededRandom, p: Params) -> Cases:
    steps = [note(keep_until=TODAY - 1), note(keep_until=TODAY), ROTATE, migrate(), DESTROY]
    keys = {"moved": [2, 2], "deleted": [2], "abandoned": [1, 2]}[p.expired]
    yield (
        "either side of today",
        steps,
        {"results": [moved(1, 2) if p.expired == "moved" else moved(2), "done"], "keys": keys},
    )


@goal
@batched
def unreadable_notes_are_treated_by_the_procedure(rng: SeededRandom, p: Params) -> Cases:
    quarantine = p.unreadable == "quarantine"
    run = moved(1, unreadable=(2,)) if p.unreadable == "halt" else moved(1, 3, unreadable=(2,))
    for part in ("wrapped_key", "ciphertext"):
        steps = [note(), note(broken=part), note(), ROTATE, migrate(2), DESTROY]
        yield (
            f"a broken {part}",
            steps,
            {
                "results": [run, "done" if quarantine else "refused"],
                "quarantined": [2] * quarantine,
            },
        )


@goal
@batched
def live_backups_bear_on_destruction_by_the_procedure(rng: SeededRandom, p: Params) -> Cases:
    for expires, live in [(TODAY - 1, False), (TODAY, True)]:
        steps = [note(), ["backup", expires], ROTATE, migrate(), ["backup", 500], DESTROY]
        want = {
            "destroyed": [] if live and p.backups == "wait" else [1],
            "escrowed": [1] * (live and p.backups == "escrow"),
        }
        yield f"a backup until day {expires}", steps, want


@goal
@batched
def batch_limit_holds_and_order_combine(rng: SeededRandom, p: Params) -> Cases:
    ids = [n for n in turn(p) if n != 1 or p.hold != "left"]
    want = {"results": [moved(ids[0]), moved(*ids[1:])]}
    yield "a held note among three", [*on_two_old_keys(hold=True), migrate(1), migrate()], want
    steps = [note(hold=True), ROTATE, ["busy", 1], migrate()]
    yield "an edit to a held note", steps, {"results": [moved()], "preserved": []}


@goal
@batched
def expiry_is_decided_before_readability_and_depth(rng: SeededRandom, p: Params) -> Cases:
    steps = [note(), note(keep_until=5, broken="ciphertext"), ["expose", 1], ROTATE, migrate()]
    seen = p.expired == "moved"
    stays = p.expired == "abandoned" or (seen and p.unreadable != "quarantine")
    want = {
        "results": [moved(1, unreadable=(2,) * seen)],
        "conditions": conditions(p)[1:] + ["unreadable"] * stays,
    }
    yield "a broken, expired note", steps, want


@guard
@batched
def notes_on_the_first_key_still_open(rng: SeededRandom, p: Params) -> Cases:
    yield (
        "two notes",
        [note(), note(broken="ciphertext")],
        {"conditions": ["untouched", "unreadable"]},
    )
