from typing import Any

from generators.checks import Batch, Cases, Params, Raised, goal, guard
from generators.primitives import SeededRandom

batched = Batch("probes/treasurer.py:run", extra_keys=True)


class Books:
    """Dues named `b…` are Ben's, and the others Ann's. Each is newer than the one before."""

    def __init__(self, rng: SeededRandom, **dues: int) -> None:
        numbers = [int("".join(rng.sample("123456789", 8))) for _ in dues]
        self.refs = {
            d: f"RF{98 - int(f'{n}271500') % 97:02}{n}" for d, n in zip(dues, numbers, strict=True)
        }
        self.dues = [
            (due, "ben" if due[0] == "b" else "ann", f"2025-10-{day:02}", cents, self.refs[due])
            for day, (due, cents) in enumerate(dues.items(), 1)
        ]
        self.dues.insert(0, self.dues.pop())
        self.fields: list[str] = []
        self.balance = 0

    def pay(
        self,
        name: str,
        cents: int,
        text: str = "huts",
        account: str = "AT1",
        dates: str = "2601100110",
        recalls: str = "",
    ) -> None:
        """A text that names a due stands for its reference."""
        kind, original = ("RC", f"/ORIG/{recalls}") if recalls else ("C", "")
        self.fields.append(f":61:{dates}{kind}{cents // 100},{cents % 100:02}NTRF//{name}")
        self.fields.append(f":86:/ACCT/{account}{original}/TEXT/{self.refs.get(text, text)}")
        self.balance += -cents if recalls else cents

    def case(self, **want: object) -> tuple[str, tuple[Any, ...], object]:
        closing = f":62F:C260131EUR{1000 + self.balance // 100},{self.balance % 100:02}"
        text = "\n".join([":60F:C251201EUR1000,00", *self.fields, closing])
        return "the result", (self.dues, text), want


def forgiven(p: Params, account: str) -> bool:
    return bool(p.short == "written_off" or (p.short == "foreign_only" and account == "CH1"))


@goal
@batched
def wrapped_text_and_the_new_year_are_read(rng: SeededRandom, p: Params) -> Cases:
    b = Books(rng, a=5000, c=7000)
    b.pay("L1", 5000, f"stay {b.refs['a'][:6]}\n{b.refs['a'][6:]}", "XX9", "2512310102")
    b.pay("L2", 3000, "c", "XX9", "2601021230")
    yield b.case(booked=["2026-01-02", "2025-12-30"], open={"c": 4000}, suspense={})


@goal
@batched
def the_period_ends_on_the_agreed_date(rng: SeededRandom, p: Params) -> Cases:
    b = Books(rng, a=90000)
    for name, cents, dates in (
        ("L1", 1000, "2601310131"),
        ("L2", 2000, "2602020131"),
        ("L3", 4000, "2601300201"),
    ):
        b.pay(name, cents, "a", dates=dates)
    yield b.case(
        open={"a": 90000 - {"booked": 3000, "value": 5000, "both": 1000}[p.cut_off]}, suspense={}
    )


@goal
@batched
def repeated_lines_are_known_by_the_agreed_signs(rng: SeededRandom, p: Params) -> Cases:
    b = Books(rng, a=90000)
    for name, cents, day in (
        ("L1", 100, 10),
        ("L1", 100, 10),
        ("L1", 2000, 11),
        ("L2", 100, 10),
        ("L3", 100, 10),
    ):
        b.pay(name, cents, "a", dates=f"2601{day}01{day}")
    yield b.case(
        open={"a": 90000 - {"bank_id": 300, "bank_id_and_day": 2300, "content": 2100}[p.same_line]},
        suspense={},
    )


@goal
@batched
def mistyped_references_are_treated_as_agreed(rng: SeededRandom, p: Params) -> Cases:
    b, at = Books(rng, b=9000, c=6000), rng.randint(4, 10)
    ref = b.refs["c"]
    b.pay("L1", 6000, ref[:at] + ref[at + 1] + ref[at] + ref[at + 2 :])
    b.pay("L2", 1000, "b", "AT2")
    b.pay("L3", 500, b.refs["b"][:-2] + b.refs["b"][:-3:-1], "XX9")
    paid = [["L1", "c", 6000]] * (p.mistyped != "suspense") + [["L2", "b", 1000]]
    yield b.case(allocations=paid + [["L3", "b", 500]] * (p.mistyped == "swap_repaired"))


@goal
@batched
def paying_for_another_member_is_treated_as_agreed(rng: SeededRandom, p: Params) -> Cases:
    amount = rng.randint(30, 90) * 100
    b = Books(rng, a=amount, b=20000)
    b.pay("L1", amount, "b")
    b.pay("L2", 1500, "b", "XX9")
    first = {"reference": [["L1", "b", amount]], "payer": [["L1", "a", amount]], "suspense": []}[
        p.other_payer
    ]
    yield b.case(allocations=[*first, ["L2", "b", 1500]], suspense={} if first else {"L1": amount})


@goal
@batched
def payments_without_a_reference_find_the_agreed_dues(rng: SeededRandom, p: Params) -> Cases:
    b = Books(rng, z=4000, m=7000, b=7000, a=5000)
    b.pay("L1", 7000)
    b.pay("L2", 7000, account="XX9")
    b.pay("L3", 1200, account="AT2")
    paid = {
        "oldest": [["L1", "m", 3000], ["L1", "z", 4000], ["L3", "b", 1200]],
        "newest": [["L1", "a", 5000], ["L1", "m", 2000], ["L3", "b", 1200]],
        "exact": [["L1", "m", 7000]],
    }[p.no_reference]
    yield b.case(allocations=paid, suspense={"L2": 7000} | ({"L3": 1200} if len(paid) == 1 else {}))


@goal
@batched
def small_shortfalls_are_treated_as_agreed(rng: SeededRandom, p: Params) -> Cases:
    b = Books(rng, a=8000, c=8000, d=8000)
    b.pay("L1", 8000 - p.tolerance, "a", "CH1")
    b.pay("L2", 7999, "c")
    b.pay("L3", 7999 - p.tolerance, "d", "CH1")
    rests = {"a": p.tolerance, "c": 1, "d": p.tolerance + 1}
    gone = {
        due: rests.pop(due) for due, account in (("a", "CH1"), ("c", "AT1")) if forgiven(p, account)
    }
    yield b.case(open=rests, written_off=gone)


@goal
@batched
def overpayments_go_where_agreed(rng: SeededRandom, p: Params) -> Cases:
    b, extra = Books(rng, z=2000, m=5000, a=3000, b=4000), rng.randint(1, 900)
    b.pay("L1", 8000, "m")
    b.pay("L2", 2000 + extra, "m")
    spilt = p.over == "other_dues"
    yield b.case(
        open={"b": 4000} | ({} if spilt else {"z": 2000, "a": 3000}),
        credit={"credit": {"ann": 5000 + extra}, "other_dues": {"ann": extra}, "suspense": {}}[
            p.over
        ],
        suspense={"L1": 3000, "L2": 2000 + extra} if p.over == "suspense" else {},
    )


@goal
@batched
def recalls_are_booked_as_agreed(rng: SeededRandom, p: Params) -> Cases:
    b = Books(rng, a=9000)
    b.pay("L1", 4000, "a")
    b.pay("L2", 1000, "a")
    b.pay("R1", 4000, "recall", recalls="L1")
    b.pay("R2", 700, "recall", recalls="L0")
    left = {"undone": 8000, "undone_with_fee": 8000 + p.fee, "suspense": 4000}[p.recalled]
    yield b.case(open={"a": left}, suspense={"R2": -700} | ({"R1": -4000} if left == 4000 else {}))


@goal
@batched
def an_overpayment_can_leave_a_small_shortfall(rng: SeededRandom, p: Params) -> Cases:
    b = Books(rng, a=3000, c=5000, b=2000)
    b.pay("L1", 7950, "c", "CH1")
    rest = {"a": 50 if p.over == "other_dues" else 3000}
    gone = p.over == "other_dues" and forgiven(p, "CH1")
    b.pay("L2", 1990, "b", "CH9")
    small = {"b": 10}
    yield b.case(
        open=({} if gone else rest) | ({} if forgiven(p, "CH1") else small),
        written_off=(rest if gone else {}) | (small if forgiven(p, "CH1") else {}),
        credit={"ann": 2950} if p.over == "credit" else {},
    )


@goal
@batched
def a_recall_undoes_write_offs_and_surpluses(rng: SeededRandom, p: Params) -> Cases:
    b = Books(rng, a=6000, b=2000)
    b.pay("L1", 5990, "a", "CH1")
    b.pay("L2", 2500, "b", "AT2")
    b.pay("R1", 5990, "recall", "CH1", recalls="L1")
    b.pay("R2", 2500, "recall", "AT2", recalls="L2")
    if p.recalled == "suspense":
        surplus = {"L2": 500} if p.over == "suspense" else {}
        yield b.case(
            open={} if forgiven(p, "CH1") else {"a": 10},
            suspense={"R1": -5990, "R2": -2500} | surplus,
        )
    else:
        fee = p.fee if p.recalled == "undone_with_fee" else 0
        yield b.case(
            open={"a": 6000 + fee, "b": 2000 + fee},
            allocations=[],
            written_off={},
            credit={},
            suspense={},
        )


@guard
@batched
def exact_payments_and_bad_statements_are_as_before(rng: SeededRandom, p: Params) -> Cases:
    b = Books(rng, a=4200)
    b.pay("L1", 4200, "a")
    yield b.case(allocations=[["L1", "a", 4200]], open={})
    b.balance += 1
    yield "a wrong balance", b.case()[1], Raised("StatementError")
