from typing import Any

from generators.checks import Params, Work, expect_equal, goal_for_each, guard, once

BUILD = "cd go && go build -ldflags='-s -w' -o /tmp/conform /tmp/probes/conform.go"
Case = tuple[int, int, str]
TOPICS = (
    "blank_pages_and_stray_spaces",
    "size_of_accents_and_symbols",
    "where_to_cut",
    "line_breaks",
    "too_many_parts",
    "tags",
    "an_accented_call_out",
)


def messages(p: Params) -> dict[str, list[tuple[Case, object]]]:
    """Each message with the texts of its parts, or with its error."""
    sized = {
        "code_points": ["Sgùrr🚁ab", "Mòr🚁x"],
        "utf8_bytes": ["Sgùrr", "🚁abM", "òr🚁x"],
        "utf16_units": ["Sgùrr🚁a", "bMòr🚁x"],
    }[p.unit]
    cut = {
        "space": ["Go to", "north-east", "gully now"],
        "anywhere": ["Go to north-", "east gully n", "ow"],
        "space_or_hyphen": ["Go to north-", "east gully", "now"],
    }[p.cut]
    gap = {"space": " ", "slash": " / ", "kept": "\n"}[p.newlines]
    a, b, c, d = "AAAAAAAA", "BBBBBBBB", "CCCCCCCC", "DD"
    over = {"refuse": "TooLong", "keep_head": [a, b, c], "keep_ends": [a, b, d]}[p.overflow]
    wide = {"code_points": 12, "utf16_units": 10, "utf8_bytes": 6}[p.unit]
    hard = ["🚁🚁 abcdefghijk"[:wide], "🚁🚁 abcdefghijk"[wide:]]
    groups: list[list[tuple[Case, object]]] = [
        [
            ((8, 2, a + b), [a, b]),
            ((8, 4, f"{a} {b}"), [a, b]),
            ((40, 2, "\t Stand  \t down\u00a0 \r\n"), ["Stand down\u00a0"]),
            ((8, 2, " \r\n"), "EmptyMessage"),
        ],
        [((8, 9, "Sgùrr🚁abMòr🚁x"), sized)],
        [((12, 9, "Go to north-east gully now"), cut), ((8, 9, f"{a} {b}{d}"), [a, b, d])],
        [((60, 2, " Two hurt \r\n\n Bring rope\nOver\n"), [f"Two hurt{gap}Bring rope{gap}Over"])],
        [((8, 3, a + b + c), [a, b, c]), ((8, 3, a + b + c + d), over)],
        [((8, 9, d), [d]), ((8, 9, a + b + c + d), [a, b, c, d])],
        [((12, 9, "🚁🚁 abcdefghijk"), hard if p.cut == "anywhere" else ["🚁🚁", "abcdefghijk"])],
    ]
    refused: list[tuple[Case, object]] = [((7, 3, d), "BadLimits"), ((8, 3, ""), "EmptyMessage")]
    return dict(zip(TOPICS, groups, strict=True)) | {"refused": refused}


def tags(count: int, p: Params) -> list[str]:
    return {
        "of_total": [f"{n + 1}/{count}" for n in range(count)],
        "countdown": [*(f"+{n}" for n in range(count - 1, 0, -1)), "END"],
        "letters": [*"ABCDEFGHI"[: count - 1], "ABCDEFGHI"[count - 1] + "."],
    }[p.tags]


def from_hex(line: str) -> object:
    parts = [part.split(":") for part in line.split()]
    if ":" not in line:
        return line
    return [[bytes.fromhex(field).decode(errors="replace") for field in part] for part in parts]


@once
def answers(work: Work, p: Params) -> dict[str, dict[Case, Any]]:
    cases = [case for group in messages(p).values() for case, _ in group]
    work.build(BUILD)
    lines = work.run(["/tmp/conform", *(str(x) for case in cases for x in case)]).stdout
    return {
        "Go": dict(zip(cases, map(from_hex, lines.splitlines()), strict=True)),
        "Python": dict(zip(cases, work.call("probes/conform.py:split", cases), strict=True)),
    }


def expect_topic(work: Work, p: Params, topic: str) -> None:
    for sdk, results in answers(work, p).items():
        for case, want in messages(p)[topic]:
            got, what = results[case], f"{sdk}, for {case}"
            expect_equal([t for _, t in got] if isinstance(got, list) else got, want, what)
            if topic in ("tags", "an_accented_call_out") and isinstance(want, list):
                expect_equal([tag for tag, _ in got], tags(len(want), p), f"the tags in {what}")


@goal_for_each(TOPICS)
def both_sdks_conform_on(work: Work, p: Params, topic: str) -> None:
    expect_topic(work, p, topic)


@guard
def bad_limits_and_empty_messages_are_still_refused(work: Work, p: Params) -> None:
    expect_topic(work, p, "refused")
