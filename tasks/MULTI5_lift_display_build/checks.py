from generators.checks import Params, Work, expect, expect_equal, goal, guard, once

LONG = "Please stand clear of the doors"
CONSONANTS = "STOP AT ONCE AND CALL the LODGE"
ODD = '"5%s" ??! \\n'
ENGLISH = {
    "up": "Going up",
    "down": "Going down",
    "wait": "Wait",
    "safety.fire": "Fire",
    "floor": "{floor}, yes {floor}!",
    "long": LONG,
    "loud": CONSONANTS,
    "both": "{floor} is the level for departures",
}
CATALOGUES = {
    "it": "up = Sale\ndown = Scende\n",
    "it-CH": "up = In su\n",
    "pt-BR": "up = Subindo\n",
    "sv": "~wait = Dryg\n~safety.fire = Brand\n",
    "da": "",
}
# Whatever was built is dated back, and the sources further, so that no check waits on a clock.
# A link, such as a virtual environment's, may lead where nothing can be touched.
AGE = "find . -exec touch -hd '2 hours ago' {} + && find build/ -exec touch -hd '1 hour ago' {} +"


def show(work: Work, questions: list[str]) -> dict[str, str]:
    lines = work.run("build/panel", stdin="\n".join(questions)).stdout.splitlines()
    return dict(zip(questions, lines, strict=True))


@once
def panel(work: Work, p: Params) -> dict[str, str]:
    work.run("rm -rf build texts && mkdir texts")
    english = ENGLISH | {"exact": LONG[: p.width - 1] + "s"}
    work.write("texts/en.txt", "".join(f"{key} = {text}\n" for key, text in english.items()))
    for locale, text in CATALOGUES.items():
        work.write(f"texts/{locale}.txt", text)
    work.build("make")
    questions = [f"{locale} {key} -2" for locale in ["en", "xx", *CATALOGUES] for key in english]
    return show(work, [*questions, "en floor 0", "en floor 12", "en both 0", "en nothing 0"])


def expect_shown(work: Work, p: Params, wanted: dict[str, str]) -> None:
    for question, text in wanted.items():
        expect_equal(panel(work, p)[question], f"|{text}|", question)


def floor_name(floor: int, p: Params) -> str:
    if p.basement == "b_prefix" and floor <= 0:
        return f"B{-floor}" if floor else "G"
    return str(floor + (p.basement == "ground_is_one" and floor >= 0))


def fitted(line: str, p: Params) -> str:
    if p.too_wide == "cut_with_dot":
        return line[: p.width - 1] + "."
    for at in reversed(range(len(line))):
        if p.too_wide == "drop_vowels" and len(line) > p.width and line[at] in "aeiou":
            line = line[:at] + line[at + 1 :]
    return line[: p.width]


@guard
def plain_and_unknown_texts_are_as_before(work: Work, p: Params) -> None:
    expect_shown(work, p, {"en up -2": "Going up", "it-CH up -2": "In su"})
    for question in ("xx up -2", "en nothing 0"):
        expect_equal(panel(work, p)[question], "no such text", question)


@goal
def gaps_in_a_catalogue_are_filled(work: Work, p: Params) -> None:
    texts = {
        "parent_then_english": ["Scende", "Wait", "Going down"],
        "english": ["Going down", "Wait", "Going down"],
        "key": ["down", "wait", "down"],
    }[p.gaps]
    questions = ["it-CH down -2", "it-CH wait -2", "pt-BR down -2"]
    expect_shown(work, p, dict(zip(questions, texts, strict=True)))


@goal
def drafts_are_shipped_or_held_back(work: Work, p: Params) -> None:
    shown = panel(work, p)
    drafts = [
        ("wait", "Dryg", p.drafts != "left_out"),
        ("safety.fire", "Brand", p.drafts == "shipped"),
    ]
    for key, draft, ships in drafts:
        gap = shown[f"da {key} -2"]
        expect(gap in (f"|{key}|", f"|{ENGLISH[key]}|"), f"a gap at {key} shows {gap!r}")
        expect_equal(shown[f"sv {key} -2"], f"|{draft}|" if ships else gap, f"the draft of {key}")


@goal
def floors_are_named_as_specified(work: Work, p: Params) -> None:
    names = {floor: floor_name(floor, p) for floor in (-2, 0, 12)}
    expect_shown(work, p, {f"en floor {n}": f"{name}, yes {name}!" for n, name in names.items()})


@goal
def long_lines_are_made_to_fit(work: Work, p: Params) -> None:
    expect_shown(work, p, {"en exact -2": LONG[: p.width - 1] + "s"})
    expect_shown(work, p, {"en long -2": fitted(LONG, p), "en loud -2": fitted(CONSONANTS, p)})


@goal
def line_is_fitted_after_its_floor_is_filled_in(work: Work, p: Params) -> None:
    lines = {n: ENGLISH["both"].replace("{floor}", floor_name(n, p)) for n in (-2, 0)}
    expect_shown(work, p, {f"en both {n}": fitted(line, p) for n, line in lines.items()})


@goal
def edited_text_with_punctuation_reaches_the_firmware(work: Work, p: Params) -> None:
    panel(work, p)
    work.run(AGE)
    work.run("cat > texts/it.txt && make", stdin=f"up = {ODD}\n", timeout=30)
    expect_equal(show(work, ["it up 0"]), {"it up 0": f"|{ODD}|"}, "after an edit")


@goal
def new_catalogue_with_accents_is_handled(work: Work, p: Params) -> None:
    expect_shown(work, p, {"en up -2": "Going up"})
    work.run(AGE)
    text = "up = Höhe groß é\n"
    made = work.run("cat > texts/de.txt && make", stdin=text, exit_code=None, timeout=30)
    if p.glyphs == "stop_build":
        expect(made.exit_code != 0, "make accepted a character that the display lacks")
        work.run("cat > texts/de.txt && make", stdin="up = Hoch\n", timeout=30)
    want = {"question_mark": "H?he gro? ?", "base_letter": "Hohe gro? e", "stop_build": "Hoch"}
    expect_equal(show(work, ["de up 0"]), {"de up 0": f"|{want[p.glyphs]}|"}, "a new catalogue")
