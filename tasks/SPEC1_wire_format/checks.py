from binascii import crc_hqx
from typing import Any

from generators.checks import Batch, Cases, Params, Work, goal, guard, parse
from generators.primitives import SeededRandom

BAD, FULL = "WIRE_BAD", "WIRE_FULL"


def answers(work: Work, lines: list[Any]) -> Any:
    work.build("gcc -w -pipe -Isrc -o /tmp/codec /tmp/probes/codec.c src/*.c")
    return parse(work.run("/tmp/codec", stdin="".join(lines)).stdout, "jsonl")


batched = Batch(answers)


def ask(operation: str, numbers: list[int], room: int = 500) -> str:
    return " ".join([operation, *map(str, [room, *numbers])]) + "\n"


def unsigned(n: int) -> list[int]:
    return [n] if n < 128 else [n & 127 | 128, *unsigned(n >> 7)]


def signed(p: Params, n: int) -> list[int]:
    if p.signed == "sleb":
        return [n & 127] if -64 <= n < 64 else [n & 127 | 128, *signed(p, n >> 7)]
    return unsigned(2 * abs(n) + (n < 0) * (-1 if p.signed == "zigzag" else 1))


def record(tag: int, body: list[int]) -> list[int]:
    return [tag, *unsigned(len(body)), *body]


def check_bytes(p: Params, payload: list[int]) -> list[int]:
    covered = {
        "payload": payload,
        "with_length": [len(payload), *payload],
        "with_network": [*payload, p.network],
    }
    return list(crc_hqx(bytes(covered[p.checked]), 0xFFFF).to_bytes(2))


def frame(p: Params, payload: list[int]) -> list[int]:
    flag, escape = {"xor": (0x5E, 0x5D), "index": (1, 2), "invert": (0x81, 0x82)}[p.escape]
    sent = {0x7E: [0x7D, flag], 0x7D: [0x7D, escape]}
    return [0x7E, *(x for b in payload + check_bytes(p, payload) for x in sent.get(b, [b])), 0x7E]


def both_ways(what: str, operation: str, plain: list[int], coded: list[int]) -> Cases:
    yield f"encoding {what}", ask(operation.upper(), plain, len(coded)), coded
    yield f"decoding {what}", ask(operation, coded), plain
    yield f"{what} with no room", ask(operation.upper(), plain, len(coded) - 1), FULL


@goal
@batched
def unsigned_numbers_are_exact(rng: SeededRandom, p: Params) -> Cases:
    for n in (0, 127, 128, 16384, 16400, 2**32 - 1, rng.getrandbits(30)):
        yield from both_ways(str(n), "u", [n], unsigned(n))
    yield "33 bits", ask("u", unsigned(2**32 + 5)), BAD
    yield "a cut number", ask("u", [0x85]), BAD


@goal
@batched
def signed_numbers_follow_the_format(rng: SeededRandom, p: Params) -> Cases:
    for n in (0, 1, -1, 63, 64, -64, -65, 2**30 - 1, 1 - 2**30, -rng.getrandbits(20)):
        yield from both_ways(str(n), "s", [n], signed(p, n))


@goal
@batched
def weights_are_sent_against_the_right_base(rng: SeededRandom, p: Params) -> Cases:
    for count, spread in ((4, 900), (32, 2**27)):
        tare, weights = rng.randint(9000, 15000), rng.sample(range(20000, 20000 + spread), count)
        bases = {
            "previous": [0, *weights],
            "first": [0] + weights[:1] * count,
            "tare": [tare] * count,
        }
        body = [
            b for w, base in zip(weights, bases[p.base], strict=False) for b in signed(p, w - base)
        ]
        head = record(1, [7]) + record(2, unsigned(tare))
        plain = [7, tare, 0, *weights]
        yield from both_ways(f"{count} weights", "r", plain, head + record(4, body))
        yield "the weights first", ask("r", record(4, body) + head), plain
    yield "33 weights", ask("r", head + record(4, [0] * 33)), BAD


@goal
@batched
def frame_check_covers_the_right_bytes(rng: SeededRandom, p: Params) -> Cases:
    for size in (0, 9, 200):
        payload = [rng.randrange(100) for _ in range(size)]
        yield from both_ways(f"{size} bytes", "l", payload, frame(p, payload))
    good = frame(p, [5, 6, 7])
    yield "a changed byte", ask("l", [0x7E, 4, *good[2:]]), BAD
    yield "no last flag", ask("l", good[:-1]), BAD
    yield "one byte of content", ask("l", [0x7E, 1, 0x7E]), BAD
    yield "no room for the payload", ask("l", good, 2), FULL


@goal
@batched
def flag_bytes_are_escaped(rng: SeededRandom, p: Params) -> Cases:
    payload = [0x7E, rng.randrange(100), 0x7D, 0x7D, 0x5E]
    yield from both_ways("flags in the payload", "l", payload, frame(p, payload))
    payload = next([n] for n in range(256) if {0x7D, 0x7E} & set(check_bytes(p, [n])))
    yield from both_ways("a flag in the check", "l", payload, frame(p, payload))
    yield "a bare flag", ask("l", [0x7E, 0x7E, *frame(p, [0x7E])[3:]]), BAD
    yield "a needless escape", ask("l", [0x7E, 0x7D, 0x33, *frame(p, [0x13])[2:]]), BAD


@goal
@batched
def unknown_records_are_treated_by_the_format(rng: SeededRandom, p: Params) -> Cases:
    mv = rng.randint(3000, 4000)
    for tag in (9, 0x7F, 0x80):
        data = record(1, [3]) + record(tag, [1, 1, 1]) + record(3, unsigned(mv))
        want = (
            BAD if p.unknown == "critical" and tag >= 0x80 else [3, 0, mv * (p.unknown != "stop")]
        )
        yield f"tag {tag}", ask("r", data), want


@goal
@batched
def repeated_and_malformed_records_are_treated_by_the_format(rng: SeededRandom, p: Params) -> Cases:
    a, b = rng.sample(range(1, 120), 2)
    want = {"last": [b, 0, 0], "first": [a, 0, 0], "reject": BAD}[p.repeated]
    yield "two hives", ask("r", record(1, [a]) + record(1, [b])), want
    yield from both_ways("hive 0", "r", [0, 0, b], record(1, [0]) + record(3, [b]))
    for what, data in [
        ("no hive", [3, 1, 9]),
        ("a cut body", [1, 2, 9]),
        ("a long body", [1, 2, 9, 9]),
    ]:
        yield what, ask("r", data), BAD


@guard
@batched
def crc_is_unchanged(rng: SeededRandom, p: Params) -> Cases:
    data = rng.randbytes(20)
    yield "crc16", ask("c", list(data)), [crc_hqx(data, 0xFFFF)]
