import struct
from typing import Any

from generators.checks import Params, Work, expect_equal, goal, guard, once
from generators.primitives import SeededRandom

Upload = tuple[str, str, bytes, str]  # What is tried, the name, the content, the right answer.


def chunk(tag: bytes, body: bytes, length: int | None = None) -> bytes:
    return tag + struct.pack("<I", length or len(body)) + body + bytes(len(body) % 2)


def fmt(rate: int = 384000, align: int = 4) -> bytes:
    return chunk(b"fmt ", struct.pack("<HHIIHH", 1, 2, rate, rate * 4, align, 16))


def riff(*chunks: bytes) -> bytes:
    return chunk(b"RIFF", b"WAVE" + b"".join(chunks))


def uploads(rng: SeededRandom, p: Params) -> dict[str, list[Upload]]:
    frames = rng.randrange(20, 60, 2)
    audio = chunk(b"data", rng.randbytes(4 * frames))
    good = riff(fmt(), audio)
    stored = f"{len(good)} {frames}"

    def named(name: str, want: str, allowed: bool = True) -> Upload:
        return f"the name {name}", name, good, f"{want} {stored}" if allowed else "bad name"

    def holding(what: str, content: bytes, want: str) -> Upload:
        return what, "a.wav", content, want

    def extra(tag: bytes, first: bool) -> Upload:
        other = chunk(tag, b"odd")
        content = riff(other, fmt(), audio) if first else riff(fmt(), audio, other)
        allowed = {"skip": True, "listed": tag != b"html", "after_data": not first}[
            p.foreign_chunks
        ]
        return holding(
            f"{tag!r}, first: {first}",
            content,
            f"a.wav {len(content)} {frames}" if allowed else "smuggled",
        )

    def followed(tail: bytes, padding: bool) -> Upload:
        allowed = p.trailing == "trim" or (p.trailing == "trim_padding" and padding)
        return holding(
            f"the tail {tail!r}", good + tail, f"a.wav {stored}" if allowed else "smuggled"
        )

    def cut(there: int) -> Upload:
        allowed = {"refuse": False, "salvage": there >= 4, "salvage_half": there >= 2 * frames}
        want = f"a.wav {44 + there // 4 * 4} {there // 4}" if allowed[p.cut_short] else "corrupt"
        return holding(f"{there} bytes of audio", good[: 44 + there], want)

    cleaned = {"underscore": "old_barn__1.wav", "drop": "oldbarn1.wav", "refuse": ""}[
        p.odd_characters
    ]
    card = riff(fmt(), audio, chunk(b"wamd", b"gain"))
    clean = p.trailing != "refuse" and p.foreign_chunks != "listed"
    return {
        "damage": [
            holding("a whole file", good, f"a.wav {stored}"),
            holding("six bytes", good[:6], "not wav"),
            holding(
                "a length that wraps round",
                riff(chunk(b"fmt ", fmt()[8:], 2**32 - 8), audio),
                "corrupt",
            ),
            holding(
                "audio longer than the file", riff(fmt(), chunk(b"data", b"abcd", 4000)), "corrupt"
            ),
            holding("a short format", riff(chunk(b"fmt ", b"ab")), "corrupt"),
            holding("audio before the format", riff(audio, fmt()), "corrupt"),
            holding("two data chunks", riff(fmt(), audio, audio), "corrupt"),
            holding("frames of no size", riff(fmt(align=0), audio), "bad format"),
        ],
        "endings": [
            named("../cards\\D1/Barn.WAV", "Barn.wav"),
            named("a.wav.html", "", False),
            named(".wav", "", False),
            named("x" * 59 + ".wav", "x" * 59 + ".wav"),
            named("x" * 60 + ".wav", "", False),
            named("a.php.wav", "a.php.wav", p.extension != "one_dot"),
            named("a.W4v", "a.wav", p.extension == "also_w4v"),
        ],
        "characters": [
            named("old barn<;1.wav", cleaned, bool(cleaned)),
            named("A-b_9.wav", "A-b_9.wav"),
        ],
        "tails": [
            followed(b"<p>hello", False),
            followed(bytes(9), True),
            followed(b"\xff" * 8, True),
            followed(b"\0\xff", False),
        ],
        "chunks": [
            extra(tag, first) for tag in (b"guan", b"LIST", b"html") for first in (True, False)
        ],
        "cuts": [
            holding("a whole file", good, f"a.wav {stored}"),
            *map(cut, (-3, 3, 6, 2 * frames - 1, 2 * frames, 4 * frames - 1)),
        ],
        "card": [
            holding(
                "a maker's chunk, then padding",
                card + bytes(16),
                f"a.wav {len(card)} {frames}" if clean else "smuggled",
            ),
            named(
                "D:\\old barn  1.w4v",
                cleaned,
                bool(cleaned) and p.extension == "also_w4v",
            ),
            named("D:\\a.wav", "a.wav"),
        ],
        "as before": [
            named("a.wav", "a.wav"),
            holding("a slow recording", riff(fmt(p.lowest_rate - 1), audio), "bad format"),
            holding("another kind of file", b"OggS" + good[4:], "not wav"),
        ],
    }


@once
def answers(work: Work, p: Params) -> list[Any]:
    work.build("gcc -Isrc -o /tmp/intake /tmp/probes/intake.c src/vet.c src/riff.c")
    cases = [(topic, *case) for topic, group in uploads(work.rng, p).items() for case in group]
    lines = "".join(f"{name}\t{content.hex()}\n" for _, _, name, content, _ in cases)
    said = [
        line[1:]
        for line in work.run("/tmp/intake", stdin=lines).stdout.splitlines()
        if line[:1] == "="
    ]
    expect_equal(len(said), len(cases), "the number of answers")
    return list(zip(cases, said, strict=True))


def judge(work: Work, p: Params, topic: str) -> None:
    for (group, what, _, _, want), got in answers(work, p):
        if group == topic:
            expect_equal(got, want, what)


@goal
def damaged_files_are_refused_without_a_crash(work: Work, p: Params) -> None:
    judge(work, p, "damage")


@goal
def folders_and_endings_follow_the_rules(work: Work, p: Params) -> None:
    judge(work, p, "endings")


@goal
def unsafe_characters_follow_the_rules(work: Work, p: Params) -> None:
    judge(work, p, "characters")


@goal
def trailing_bytes_follow_the_rules(work: Work, p: Params) -> None:
    judge(work, p, "tails")


@goal
def other_chunks_follow_the_rules(work: Work, p: Params) -> None:
    judge(work, p, "chunks")


@goal
def cut_recordings_follow_the_rules(work: Work, p: Params) -> None:
    judge(work, p, "cuts")


@goal
def files_straight_from_a_card_meet_all_rules(work: Work, p: Params) -> None:
    judge(work, p, "card")


@guard
def format_checks_and_the_header_are_kept(work: Work, p: Params) -> None:
    work.expect_unchanged("src/vet.h")
    judge(work, p, "as before")
