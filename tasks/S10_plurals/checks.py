from generators.checks import Batch, Cases, Params, Raised, goal, guard
from generators.primitives import SeededRandom

CATEGORIES = "zero one two few many other"
REFUSED = Raised("MessageError")


batched = Batch("src/translate.js:translate")


def forms(locale: str, categories: str = CATEGORIES) -> dict[str, object]:
    """A catalogue in which each form says what it is."""
    return {"k": {name: f"{locale} {name} {{count}}" for name in categories.split()}}


def says(
    locale: str, count: object, want: object, **catalogues: object
) -> tuple[str, object, object]:
    complete = {name: forms(name) for name in ("en", "pl", "cy")}
    return f"{count} in {locale}", (complete | catalogues, locale, "k", {"count": count}), want


@goal
@batched
def whole_numbers_follow_the_grammar_of_the_message(rng: SeededRandom, p: Params) -> Cases:
    hundreds = 100 * rng.randint(1, 9)
    for n, category in [(1, "one"), (13, "many"), (hundreds + 12, "many"), (hundreds + 22, "few")]:
        yield says("pl-PL", n, f"pl {category} {n}")
    yield says("pl", 3, "en other 3", pl={})
    yield says("pl", 2.5, "2.5 m", pl={}, en={"k": "{count} m"})
    yield "no count", ({"en": {"k": {"other": "many"}}}, "en", "k", {}), REFUSED


@goal
@batched
def missing_forms_are_filled_by_the_guide(rng: SeededRandom, p: Params) -> Cases:
    want = {"other": "cy other 2", "fallback": "en other 2", "nearest": "cy many 2"}[p.gap]
    yield says("cy", 2, want, cy=forms("cy", "one many other"))


@goal
@batched
def nought_is_worded_by_the_guide(rng: SeededRandom, p: Params) -> Cases:
    notice = rng.token()
    want = {"ordinary": "pl many 0", "zero_form": "pl zero 0", "none_key": notice}[p.zero]
    yield says("pl", 0, want, pl=forms("pl") | {"k.none": notice})
    yield says("pl", 0, "pl many 0", pl=forms("pl", "many other"), en={"k.none": notice})


@goal
@batched
def fractions_take_the_right_form(rng: SeededRandom, p: Params) -> Cases:
    tenths = rng.randint(1, 4)
    category = {"other": "other", "whole_part": "one", "rounded_up": "few"}[p.fraction]
    yield says("pl", float(f"1.{tenths}"), f"pl {category} 1,{tenths}")


@goal
@batched
def negative_counts_are_treated_by_the_guide(rng: SeededRandom, p: Params) -> Cases:
    n = 10 * rng.randint(2, 9) + 3
    yield says("pl", n, f"pl few {n}")
    yield says(
        "pl",
        -n,
        {"absolute": f"pl few -{n}", "other": f"pl other -{n}", "refuse": REFUSED}[p.negative],
    )


@goal
@batched
def ranges_take_the_right_form(rng: SeededRandom, p: Params) -> Cases:
    end, category = rng.randint(5, 11), {"end": "many", "start": "few", "other": "other"}[p.range]
    yield says("pl", [2, end], f"pl {category} 2–{end}")
    yield says("en", [1, 1], "en one 1")


@goal
@batched
def ranges_of_fractions_take_the_right_form(rng: SeededRandom, p: Params) -> Cases:
    by_end = {
        "whole_part": {"start": "one", "end": "two"},
        "rounded_up": {"start": "two", "end": "few"},
    }
    yield says("cy", [1.5, 2.5], f"cy {by_end.get(p.fraction, {}).get(p.range, 'other')} 1.5–2.5")
    yield says("cy", [2.5, 2.5], f"cy {by_end.get(p.fraction, {}).get('end', 'other')} 2.5")


@guard
@batched
def plain_messages_still_work(rng: SeededRandom, p: Params) -> Cases:
    yield says("pl", [1.5, 3], "1,5–3 m", pl={"k": "{count} m"})
    yield "an unknown key", ({"en": {}}, "en", "k", {}), REFUSED
