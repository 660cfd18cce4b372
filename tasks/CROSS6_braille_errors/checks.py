from typing import Any

from generators.checks import Params, Work, expect_equal, goal, guard, once

TEXT = "Café\n\nUn élève a $2 ☃ 3\nFin"
MATHS, SNOWMAN = (len(TEXT[: TEXT.index(char)].encode()) for char in "$☃")
QUEUED = {"job": 41, "reference": "R7"}


def raising(*chain: tuple[object, ...]) -> tuple[object, ...]:
    return TEXT, chain, []


def replying(*replies: object) -> tuple[object, ...]:
    return TEXT, [], replies


def refusing(*faults: tuple[str, int | None, str]) -> tuple[object, ...]:
    listed = [
        dict(code=c, clears_in_ms=ms, level=level, detail="Elm School") for c, ms, level in faults
    ]
    return replying({"ok": False, "faults": listed})


CASES = {
    "success": replying({"ok": True, "job": 41}),
    "blank": (" ", [], []),
    "a wrapped missing table": raising(("PassFailed",), ("TableMissing",), ("Other",)),
    "a crash": raising(("PassFailed",), ("Other",)),
    "a dead link": replying("LinkDown"),
    "a spooler crash": replying("Other"),
    "a long job": refusing(
        ("E_PAPER", None, "notice"), ("E_FAN", 9, "error"), ("E_PAGES", None, "error")
    ),
    "a strange fault": refusing(("E_FAN", None, "error")),
    "a symbol": raising(("PassFailed",), ("PrivateUseCharacter", SNOWMAN)),
    "open maths": raising(("UnclosedMaths", MATHS)),
    "a chain": raising(
        ("TableMissing",), ("UnclosedMaths", MATHS), ("PassFailed",), ("UnknownCharacter", SNOWMAN)
    ),
    "three faults": refusing(
        ("E_JAM", 240_500, "error"), ("E_PAGES", 5_000, "error"), ("E_QUOTA", 1_234_567, "error")
    ),
    "an endless fault": refusing(("E_QUOTA", 60_000, "error"), ("E_PAPER", None, "error")),
    "a jam": refusing(("E_JAM", 240_001, "error")),
    "a quota": refusing(("E_QUOTA", 120_000, "error")),
    "no reply, but queued": replying("NoReply", {"job": 41}),
    "no reply, and lost": replying("NoReply", {"job": None}),
    "no reply twice": replying("NoReply", "NoReply"),
}


@once
def answers(work: Work, p: Params) -> dict[str, Any]:
    return dict(zip(CASES, work.call("probes/school.py:send", CASES.values()), strict=True))


def expect_answer(work: Work, p: Params, case: str, status: int, body: object, ms: int = 0) -> None:
    seconds = -(-ms // 1000)
    wait = {"seconds_up": seconds, "minutes_up": -(-seconds // 60) * 60}.get(
        p.wait, seconds + p.margin
    )
    want = {
        "status": status,
        "body": {"code": body} if isinstance(body, str) else body,
        "headers": {"Retry-After": str(wait)} if ms else {},
        "enqueued": int(bool(CASES[case][2])),
    }
    expect_equal(answers(work, p)[case], want, case)


@goal
def failures_get_their_codes_and_leak_nothing(work: Work, p: Params) -> None:
    expect_answer(work, p, "a wrapped missing table", 503, "translator_down")
    expect_answer(work, p, "a dead link", 503, "embosser_down")
    expect_answer(work, p, "a long job", 413, "too_long")
    for case in ("a crash", "a spooler crash", "a strange fault"):
        expect_answer(work, p, case, 500, "internal")


@goal
def teacher_is_told_where_the_trouble_is(work: Work, p: Params) -> None:
    for case, code, column, word in [
        ("a symbol", "unsupported_character", 15, 5),
        ("open maths", "unclosed_maths", 12, 4),
    ]:
        at = {
            "line_and_column": {"line": 3, "column": column},
            "character": {"character": 6 + column},
            "paragraph_and_word": {"paragraph": 2, "word": word},
        }[p.position]
        expect_answer(work, p, case, 422, {"code": code, "at": at})


@goal
def right_link_of_a_chain_is_reported(work: Work, p: Params) -> None:
    codes = {"innermost": "unsupported_character", "callers_first": "unclosed_maths"}
    got = answers(work, p)["a chain"]["body"]["code"]
    expect_equal(got, codes.get(p.cause, "translator_down"), "the code")


@goal
def right_one_of_several_faults_is_reported(work: Work, p: Params) -> None:
    want = {"first": [503, 429], "longest_wait": [429, 503], "callers_first": [413, 429]}[p.faults]
    got = [answers(work, p)[case]["status"] for case in ("three faults", "an endless fault")]
    expect_equal(got, want, "the statuses")


@goal
def retry_after_is_worked_out(work: Work, p: Params) -> None:
    expect_answer(work, p, "a jam", 503, "embosser_down", 240_001)
    expect_answer(work, p, "a quota", 429, "quota_used", 120_000)


@goal
def retry_after_belongs_to_the_reported_fault(work: Work, p: Params) -> None:
    reported = {
        "first": (503, "embosser_down", 240_500),
        "longest_wait": (429, "quota_used", 1_234_567),
        "callers_first": (413, "too_long", 5_000),
    }[p.faults]
    expect_answer(work, p, "three faults", *reported)


@goal
def lost_reply_is_answered_without_a_second_copy(work: Work, p: Params) -> None:
    found = {
        "no reply, but queued": (201, QUEUED),
        "no reply, and lost": (503, "embosser_down"),
        "no reply twice": (504, "outcome_unknown"),
    }
    blind = {
        "timeout": (504, {"code": "outcome_unknown", "reference": "R7"}),
        "accepted": (202, {"reference": "R7"}),
    }
    for case, answer in found.items():
        expect_answer(work, p, case, *blind.get(p.lost_reply, answer))


@guard
def success_and_other_peoples_code_are_unchanged(work: Work, p: Params) -> None:
    expect_answer(work, p, "success", 201, QUEUED)
    expect_answer(work, p, "blank", 400, "bad_request")
    work.expect_unchanged("translator/core.py", "translator/errors.py", "spooler/client.py")
