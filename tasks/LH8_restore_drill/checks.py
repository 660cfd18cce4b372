from generators.checks import Batch, Cases, Params, goal, guard
from generators.primitives import SeededRandom

FAILED = {"exit": 1, "output": [], "files": {}}


batched = Batch("probes/vaults.py:play", extra_keys=True)


def backup(night: int, parent: int, files: dict[str, str], **more: object) -> dict[str, object]:
    """Runs from 100 seconds before `night * 1000` until then. Its id is the night's number."""
    times = {"started": night * 1000 - 100, "finished": night * 1000}
    return {"id": str(night), "parent": str(parent or "-"), "files": files, **times, **more}


def restored(chain: str, files: dict[str, str]) -> dict[str, object]:
    return {"exit": 0, "chain": [f"chain {chain}"], "files": files}


@goal
@batched
def sound_chain_is_restored_in_order(rng: SeededRandom, p: Params) -> Cases:
    text = rng.token()
    sets = [
        backup(1, 0, {"old": "x"}, id="12"),
        backup(2, 0, {"a": "1", "b c/d e": "1"}),
        backup(3, 2, {"b c/d e": text}),
        backup(4, 3, {}),
    ]
    yield (
        "ids that end alike",
        ("drill", sets, 4000),
        restored("2 3 4", {"a": "1", "b c/d e": text}),
    )
    yield (
        "a damaged full set",
        ("drill", [backup(1, 0, {"a": "1"}, on_disk={"a": "2"})], 1000),
        FAILED,
    )


@goal
@batched
def target_is_chosen_by_the_runbook(rng: SeededRandom, p: Params) -> Cases:
    sets = [backup(1, 0, {}), backup(2, 0, {})]
    for time, second in [
        (rng.randint(1001, 1899), p.eligible == "first_after"),
        (1900, p.eligible != "finished"),
    ]:
        yield f"at {time}", ("drill", sets, time), {"chain": [f"chain {1 + second}"]}


@goal
@batched
def unlisted_files_are_treated_by_the_runbook(rng: SeededRandom, p: Params) -> Cases:
    stray = {"new mix": rng.token()}
    want = restored("1", {"a": "1"} | (stray if p.strays == "restored" else {}))
    yield "a sound set", ("drill", [backup(1, 0, {})], 1000), restored("1", {})
    yield (
        "a stray file",
        ("drill", [backup(1, 0, {"a": "1"}, on_disk=stray)], 1000),
        FAILED if p.strays == "spoil" else want,
    )


def with_damage(rng: SeededRandom) -> list[object]:
    """Set 4 rests on the damaged 2, and 3 on the full set alone."""
    damaged = backup(2, 1, {"a": "2"}, on_disk={"a": rng.token()}, mirrored=True)
    return [backup(1, 0, {"a": "1"}), damaged, backup(3, 1, {"a": "3"}), backup(4, 2, {"b": "4"})]


@goal
@batched
def damaged_chain_is_handled_by_the_runbook(rng: SeededRandom, p: Params) -> Cases:
    want = {
        "older": restored("1 3", {"a": "3"}),
        "mirror": restored("1 2 4", {"a": "2", "b": "4"}),
        "partial": restored("1", {"a": "1"}),
    }
    yield "damage in the middle", ("drill", with_damage(rng), 4000), want[p.damage]


@goal
@batched
def occupied_destination_is_treated_by_the_runbook(rng: SeededRandom, p: Params) -> Cases:
    present = {".lock": rng.token()}
    want = {
        "refuse": FAILED | {"files": present},
        "wipe": restored("1", {"a": "1"}),
        "overlay": restored("1", {"a": "1"} | present),
    }
    yield "a new folder", ("drill", [backup(1, 0, {})], 1000), restored("1", {})
    yield "a hidden file", ("drill", [backup(1, 0, {"a": "1"})], 1000, present), want[p.occupied]


@goal
@batched
def deletions_are_applied_by_the_runbook(rng: SeededRandom, p: Params) -> Cases:
    name, text = "shows/late night", rng.token()
    sets = [backup(1, 0, {name: text}), backup(2, 1, {"a": "2"}, deleted=[name])]
    left = {"removed": {}, "kept": {name: text}, "attic": {f".attic/{name}": text}}[p.deleted]
    yield "a deleted show", ("drill", sets, 2000), restored("1 2", {"a": "2"} | left)


def exposure(p: Params, time: int, target: int) -> str:
    since = {"finished": target * 1000, "started": target * 1000 - 100, "full": 1000}[p.exposure]
    return f"exposure {time - since}"


@goal
@batched
def exposure_is_measured_by_the_runbook(rng: SeededRandom, p: Params) -> Cases:
    time = rng.randint(2001, 9000)
    yield (
        "two sets",
        ("drill", [backup(1, 0, {}), backup(2, 1, {})], time),
        {"output": ["chain 1 2", exposure(p, time, 2)]},
    )


@goal
@batched
def report_is_of_what_was_really_restored(rng: SeededRandom, p: Params) -> Cases:
    chain, time = (
        {"older": "1 3", "mirror": "1 2 4", "partial": "1"}[p.damage],
        rng.randint(4001, 9000),
    )
    want = {"output": [f"chain {chain}", exposure(p, time, int(chain[-1]))]}
    yield "after damage", ("drill", with_damage(rng), time), want


@guard
@batched
def chain_is_still_printed(rng: SeededRandom, p: Params) -> Cases:
    yield "two sets", ("chain", [backup(1, 0, {}), backup(2, 1, {})], 2), {"output": ["1 2"]}
