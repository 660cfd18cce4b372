from generators.checks import Batch, Cases, Params, goal, guard
from generators.primitives import SeededRandom

TWO = {"limit": 2}


batched = Batch("probes/visitor.py:play", extra_keys=True)


def tapes(rng: SeededRandom, *ranks: int | None) -> list[dict[str, object]]:
    """Recordings with ids from 1, whose dates and lengths are both in the order of their ranks."""
    year = rng.randint(1910, 1940)
    return [
        {} if n is None else {"recorded_on": f"{year + n}-05-01", "minutes": 4 * n} for n in ranks
    ]


def walk(recordings: object, ids: list[int], **listing: object) -> tuple[str, object, object]:
    """A page for each recording, so that a cursor falls everywhere."""
    steps = [listing | {"limit": 1}] * len(ids)
    want = {"pages": [[n] for n in ids], "more": [n != ids[-1] for n in ids]}
    return f"a walk with {listing}", (recordings, steps), want


@goal
@batched
def walk_survives_deletions_and_lists_each_recording_once(rng: SeededRandom, p: Params) -> Cases:
    steps = [TWO, "DELETE FROM recordings WHERE id IN (2, 4)", TWO, {"cursor": "?!"}]
    want = {"pages": [[2, 4], [1, 3], "refused"], "more": [True, False]}
    yield "deletions", (tapes(rng, 3, 1, 4, 2), steps), want
    topics = [["work", "work/nets"], ["workhouse"], ["work/nets/mending"], ["work"]]
    tagged = [tape | {"topics": t} for tape, t in zip(tapes(rng, 1, 2, 3, 4), topics, strict=True)]
    tagged[3]["restricted"] = True
    yield "a topic", (tagged, [{"topic": "work"}]), {"pages": [[1, 3]], "totals": [2]}


@goal
@batched
def undated_recordings_come_in_the_right_place(rng: SeededRandom, p: Params) -> Cases:
    recordings = tapes(rng, 3, None, 0)
    for sort in ("recorded_on", "minutes"):
        yield walk(recordings, [3, 1, 2] if p.undated == "last" else [2, 3, 1], sort=sort)
        yield walk(
            recordings, [2, 1, 3] if p.undated == "first" else [1, 3, 2], sort=sort, descending=True
        )


def tied(p: Params, ids: list[int], descending: bool) -> list[int]:
    return sorted(ids, reverse=p.ties == "id_down" or (p.ties == "with_direction" and descending))


@goal
@batched
def ties_are_broken_in_the_right_direction(rng: SeededRandom, p: Params) -> Cases:
    recordings = tapes(rng, 2, 1, 2, 2, 3)
    yield walk(recordings, [2, *tied(p, [1, 3, 4], False), 5])
    yield walk(recordings, [5, *tied(p, [1, 3, 4], True), 2], descending=True)


@goal
@batched
def page_size_is_limited_as_agreed(rng: SeededRandom, p: Params) -> Cases:
    recordings, ids = tapes(rng, *range(50)), list(range(1, 51))
    over = {"clamp": ids[: p.most], "refuse": "refused", "default": ids[: p.usual]}[p.limit]
    for limit, page in [
        (p.most + 1, over),
        (p.most, ids[: p.most]),
        (None, ids[: p.usual]),
        (0, "refused"),
    ]:
        yield f"a limit of {limit}", (recordings, [{"limit": limit}]), {"pages": [page]}


@goal
@batched
def cursor_of_another_listing_is_treated_as_agreed(rng: SeededRandom, p: Params) -> Cases:
    changes: list[tuple[dict[str, object], list[int]]] = [
        ({"descending": True}, [5, 4]),
        ({"topic": "war"}, []),
        ({"sort": "minutes"}, [1, 2]),
    ]
    for change, restarted in changes:
        second = {"refuse": "refused", "restart": restarted, "cursor_wins": [3, 4]}[p.mismatch]
        yield (
            f"then {change}",
            (tapes(rng, 1, 2, 3, 4, 5), [TWO, TWO | change]),
            {"pages": [[1, 2], second]},
        )


@goal
@batched
def additions_during_a_walk_are_treated_as_agreed(rng: SeededRandom, p: Params) -> Cases:
    add = "INSERT INTO recordings (title, recorded_on, restricted) VALUES ('New', '{}-01-01', {})"
    steps = [TWO, add.format(1990, 1), TWO, add.format(1900, 0), add.format(1991, 0), TWO]
    last = {"live": [5, 8], "frozen": [5], "expire": "refused"}[p.arrivals]
    yield "three additions", (tapes(rng, 1, 2, 3, 4, 5), steps), {"pages": [[1, 2], [3, 4], last]}


@goal
@batched
def total_counts_what_was_agreed(rng: SeededRandom, p: Params) -> Cases:
    n = rng.randint(6, 12)
    totals = {"all": [n, n, n], "first_page": [n, None, None], "remaining": [n, n - 2, n - 4]}[
        p.total
    ]
    yield (
        "three pages",
        ([*tapes(rng, *range(n)), {"restricted": True}], [TWO] * 3),
        {"totals": totals},
    )


@goal
@batched
def cursors_pass_through_a_run_of_undated_recordings(rng: SeededRandom, p: Params) -> Cases:
    for descending in (False, True):
        undated, dated = tied(p, [1, 3, 4], descending), tied(p, [2, 5], descending)
        first = p.undated == "first" or (p.undated == "as_oldest" and not descending)
        ids = undated + dated if first else dated + undated
        yield walk(tapes(rng, None, 1, None, None, 1), ids, descending=descending)


@guard
@batched
def plain_listing_still_works(rng: SeededRandom, p: Params) -> Cases:
    yield "two pages", (tapes(rng, 2, 3, 1), [TWO, TWO]), {"pages": [[3, 1], [2]]}
    yield "an unknown sort", ([], [{"sort": "title"}]), {"pages": ["refused"]}
