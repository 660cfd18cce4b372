from generators.checks import Params, Raised, Work, goal, guard

POSTAGE = "shipping.py:postage"


@goal
def part_kilos_are_rounded(work: Work, p: Params) -> None:
    offset = {"up": 999, "nearest": 500, "down": 0}[p.part_kilo]
    kilos = work.rng.randint(2, 20)
    work.expect_calls(
        POSTAGE,
        [(kilos * 1000 + grams, 900, "home") for grams in (0, 1, 499, 500, 999)],
        lambda grams, *_: (grams + offset) // 1000 * p.cents_per_kilo,
    )


@goal
def large_orders_ship_free(work: Work, p: Params) -> None:
    cases = [(3000, p.free_from_cents - 1, "home"), (3000, p.free_from_cents, "home")]
    work.expect_calls(POSTAGE, cases, [3 * p.cents_per_kilo, 0])


@goal
def remote_zone_follows_its_rule(work: Work, p: Params) -> None:
    usual = 2 * p.cents_per_kilo
    want = {"no_extra": usual, "double": 2 * usual, "refused": Raised("ValueError")}[p.remote_zone]
    work.expect_calls(POSTAGE, [(2000, 900, "home"), (2000, 900, "remote")], [usual, want])


@guard
def weightless_parcel_is_still_refused(work: Work, p: Params) -> None:
    work.expect_calls(POSTAGE, [(0, 900, "home")], [Raised("ValueError")])
