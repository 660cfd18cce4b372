from typing import Any

from generators.checks import Params, Work, expect, expect_equal, goal, guard, once

Frame = dict[str, Any]


def split(time: int, bib: int = 7, *, manual: bool = False) -> Frame:
    return {"bib": bib, "time": time, "manual": manual}


def frame(seq: int, prev: int = 0, bib: int = 7, boot: int = 3, mat: str = "cairn") -> Frame:
    """Its split's time tells which frame it was: the boot, then the seq."""
    head = {"type": "split", "mat": mat, "boot": boot, "seq": seq, "prev": prev}
    return head | {"split": split(boot * 100 + seq, bib)}


def ack(p: Params, received: list[int], boot: int = 3, mat: str = "cairn") -> Frame:
    """The answer to the last of these."""
    gaps = [n for n in range(1, max(received) + 2) if n not in received]
    bodies: dict[str, Frame] = {
        "each": {"seq": received[-1]},
        "highest_contiguous": {"upto": gaps[0] - 1},
        "with_gaps": {"top": max(received), "gaps": gaps[:-1]},
    }
    return {"type": "ack", "mat": mat, "boot": boot} | bodies[p.ack]


@once
def heard(work: Work, p: Params) -> dict[str, Any]:
    a, b = work.rng.sample(range(10, 400), 2)
    laps = {1: frame(1, 0, a), 2: frame(2, 0, b), 3: frame(3, 1, a), 4: frame(4, 2, b)}
    three = [(0, split(1, a)), (0, split(2, b)), (2, split(3, a))]
    rush = [(0, split(n, a if n % 2 else b, manual=n in (3, 4))) for n in range(1, 6)]
    fates = [work.rng.choice([[], [], [1], [1, 6], [3], [11]]) for _ in range(70)]
    old = [
        frame(1, boot=2),
        frame(1),
        frame(2, 1, boot=2),
        frame(2, 1, boot=2),
        frame(1, boot=1, mat="ford"),
    ]
    strays = [(1, ack(p, [1], boot=2)), (1, ack(p, [1], mat="ford")), (1, frame(1, mat="ford"))]
    days = {
        "shuffled": ("hut", [laps[n] for n in (3, 2, 4, 2, 1, 3)]),
        "rebooted": ("hut", old),
        "chatter": ("hut", [ack(p, [1]), frame(1), frame(1)]),
        "unanswered": ("mat", 4, 2 * p.timeout + 3, three),
        "rush": ("mat", 1, 6, rush + [(n, ack(p, [*range(1, n + 1)])) for n in range(1, 6)]),
        "strays": ("mat", 1, 40, [(0, split(1)), *strays, (p.timeout + 1, ack(p, [1]))]),
        "gap": ("mat", 3, 4, [*rush, (1, ack(p, [2])), (2, ack(p, [2, 1])), (3, ack(p, [2]))]),
        "storm": ("both", [[], *fates], [split(n, a + n % 3) for n in range(20)]),
    }
    return dict(zip(days, work.call("probes/hill.py:play", days.values()), strict=True))


@goal
def every_split_survives_a_bad_channel_once(work: Work, p: Params) -> None:
    storm = heard(work, p)["storm"]
    expect_equal(storm["times"], list(range(20)), "the splits on the board")
    expect(storm["last"] < 800, "the stations never fall silent")


@goal
def hut_acknowledges_in_the_agreed_form(work: Work, p: Params) -> None:
    arrivals = [3, 2, 4, 2, 1, 3]
    want = [ack(p, arrivals[: n + 1]) for n in range(6)]
    expect_equal(heard(work, p)["shuffled"]["acks"], want, f"the acks for frames {arrivals}")


@goal
def hut_posts_in_the_agreed_order(work: Work, p: Params) -> None:
    want = {
        "by_mat": [[], [], [], [], [301, 302, 303, 304], []],
        "by_bib": [[], [302], [304], [], [301, 303], []],
        "on_arrival": [[303], [302], [304], [], [301], []],
    }[p.order]
    expect_equal(heard(work, p)["shuffled"]["posted"], want, "what each frame posts")


@goal
def frames_from_before_a_reboot_are_handled(work: Work, p: Params) -> None:
    got = heard(work, p)["rebooted"]
    late = [202] if p.old_boot == "accepted" else []
    expect_equal(got["posted"], [[201], [301], late, [], [101]], "what each frame posts")
    expect_equal(got["queried"], [202] if p.old_boot == "late_list" else [], "for the judges")
    boots = [2, 3, 1] if p.old_boot == "dropped" else [2, 3, 2, 2, 1]
    expect_equal([sent["boot"] for sent in got["acks"]], boots, "the boots that were acked")


@goal
def mat_repeats_the_right_frames_on_time(work: Work, p: Params) -> None:
    sent, t = heard(work, p)["unanswered"], p.timeout
    turn = {
        "each_overdue": [(0, 1), (0, 2), (2, 3)],
        "oldest_only": [(0, 1)],
        "whole_window": [(0, 1), (0, 2), (0, 3)],
    }[p.resend]
    want = [(0, 1), (0, 2), (2, 3), *[(n * t + at, seq) for n in (1, 2) for at, seq in turn]]
    expect_equal([[at, f["seq"]] for at, f in sent], want, "the ticks and numbers of the frames")
    expect(all(f == sent[f["seq"] - 1][1] for _, f in sent), "a repeat differs from the original")


@goal
def backlog_drains_in_the_agreed_order(work: Work, p: Params) -> None:
    times = {
        "fifo": [1, 2, 3, 4, 5],
        "judges_first": [1, 3, 4, 2, 5],
        "newest_first": [1, 5, 4, 3, 2],
    }[p.backlog]
    sent = heard(work, p)["rush"]
    expect_equal(
        [[at, f["split"]["time"]] for at, f in sent], list(enumerate(times)), "ticks and splits"
    )
    latest: dict[int, int] = {}
    for seq, (_, got) in enumerate(sent, 1):
        bib = got["split"]["bib"]
        expect_equal(got, frame(seq, latest.get(bib, 0)) | {"split": got["split"]}, f"frame {seq}")
        latest[bib] = seq


@goal
def mat_frees_only_what_an_ack_confirms(work: Work, p: Params) -> None:
    ticks = [at for at, _ in heard(work, p)["strays"]]
    expect_equal(ticks, [0, p.timeout], "transmissions, with acks for others and then its own")
    want = [0, 0, 0, 2 if p.ack == "highest_contiguous" else 1, 2]
    expect_equal([at for at, _ in heard(work, p)["gap"]], want, "transmissions after a gap")


@guard
def hut_still_ignores_chatter_and_notices_silence(work: Work, p: Params) -> None:
    got = heard(work, p)["chatter"]
    expect_equal([got["posted"], got["silent"]], [[[], [301], []], ["cairn"]])
