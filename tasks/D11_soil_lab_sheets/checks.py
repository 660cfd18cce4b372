from generators.checks import Batch, Cases, Params, Raised, goal, guard
from generators.primitives import SeededRandom

batched = Batch("probes/adviser.py:read", extra_keys=True)

HEADER = "Sample;Field;Date;pH;P;K;Mg\n"


def sheet(*rows: dict[str, object]) -> str:
    """Delimited by semicolons. The first row is on line 2."""
    plain = {"field": "Holt", "date": "2026-02-03", "ph": "6,5", "p": 20, "k": 150, "mg": 60}
    cells = [{"id": f"S{n}", **plain, **row}.values() for n, row in enumerate(rows)]
    return HEADER + "".join(";".join(map(str, row)) + "\n" for row in cells)


def problems(reason: str, *lines: int) -> dict[str, str]:
    return {str(line): reason for line in lines}


@goal
@batched
def quoted_cells_and_windows_files_are_read(rng: SeededRandom, p: Params) -> Cases:
    name = f'Pré {rng.words(1)[0]}, "top"\r\nend'
    quoted = name.replace('"', '""')
    text = (
        HEADER.replace(";", ",")
        + f'A,"{quoted}",2026-01-05,6,1,2,3\r\n,,,,,,\r\nB,x,soon,6,1,2,3\r\n'
    )
    for encoding in ("cp1252", "utf-8-sig"):
        yield (
            encoding,
            (text.replace("\r\nend", " end"), encoding),
            {"field": [name.replace("\r\n", " ")], "magnesium": [3]},
        )
    yield "a line break in a cell", (text,), {"id": ["A"], "problems": problems("bad_date", 5)}


@goal
@batched
def a_comma_before_three_digits_is_read_by_the_ruling(rng: SeededRandom, p: Params) -> Cases:
    semicolons = sheet({"k": "12,25"}, {"k": "1,250"}, {"k": "1.125"})
    commas = (
        HEADER.replace(";", ",")
        + 'A,x,2026-01-05,6,1,"12,25",3\nB,x,2026-01-05,6,1,"1,250",3\nC,x,2026-01-05,6,1,1.125,3\n'
    )
    for text, value in ((semicolons, 1.25 if p.comma == "by_delimiter" else 1250), (commas, 1250)):
        if p.comma == "problem":
            yield (
                "1,250",
                (text,),
                {"potassium": [12.25, 1.125], "problems": problems("ambiguous_number", 3)},
            )
        else:
            yield "1,250", (text,), {"potassium": [12.25, value, 1.125], "problems": {}}


@goal
@batched
def values_below_the_detection_limit_follow_the_ruling(rng: SeededRandom, p: Params) -> Cases:
    limit = rng.randint(2, 9)
    text = sheet({"p": f"<{limit}"}, {"p": "< 0,5"}, {"p": "trace"}).replace(
        ";P;", ";P (mg/100ml);"
    )
    values = {"half": [limit * 5, 2.5], "zero": [0, 0], "blank": [None, None]}[p.below_limit]
    yield "two limits", (text,), {"phosphorus": values, "problems": problems("bad_number", 4)}


@goal
@batched
def slashed_dates_follow_the_ruling(rng: SeededRandom, p: Params) -> Cases:
    day_first, month_first = ["2026-04-03"], ["2026-03-04"]
    for other, shown in (
        ("25/03/2026", "day_first"),
        ("03/25/2026", "month_first"),
        ("2026-03-25", ""),
    ):
        order = shown if p.slashed_date == "from_file" else p.slashed_date
        dates = {"day_first": day_first, "month_first": month_first, "": []}[order]
        faults = {} if order else problems("ambiguous_date", 2)
        if shown in ("", order):
            dates = [*dates, "2026-03-25"]
        else:
            faults = problems("bad_date", 3)
        yield (
            f"beside {other}",
            (sheet({"date": "03/04/2026"}, {"date": other}),),
            {"date": dates, "problems": faults},
        )


@goal
@batched
def unnamed_fields_follow_the_ruling(rng: SeededRandom, p: Params) -> Cases:
    name = rng.words(1)[0]
    text = sheet(
        {"field": ""},
        {"field": name, "k": "?"},
        {"id": "Lea-1-a", "field": "Ditto"},
        {"id": "Moor-2", "field": ""},
        {"field": '""""'},
    )
    fields, lines = {
        "fill_down": ([name] * 3, [2]),
        "marks_only": ([name] * 2, [2, 5]),
        "from_sample": (["Lea", "Moor"], [2, 6]),
    }[p.no_field]
    yield (
        "blanks and ditto marks",
        (text,),
        {"field": fields, "problems": problems("no_field", *lines) | problems("bad_number", 3)},
    )


@goal
@batched
def short_rows_follow_the_ruling(rng: SeededRandom, p: Params) -> Cases:
    text = sheet({}) + "A;x;2026-01-05;6;1;2\nB;x;2026-01-05;6\nC;x;2026-01-05;6;1;2;3;4\n"
    kept = {"problem": 0, "one_missing": 1, "padded": 2}[p.short_row]
    yield (
        "rows of three widths",
        (text,),
        {
            "magnesium": [60, *[None] * kept],
            "problems": problems("wrong_width", *range(3 + kept, 6)),
        },
    )


@goal
@batched
def retests_follow_the_ruling(rng: SeededRandom, p: Params) -> Cases:
    k = rng.randint(100, 300)
    tests = [
        ("2026-01-01", k, 40),
        ("2026-03-01", k + 30, ""),
        ("2026-02-01", k + 3, 50),
        ("2026-04-01", 9999, 1),
    ]
    rows: list[dict[str, object]] = [
        {"id": "R", "date": d, "k": value, "mg": mg} for d, value, mg in tests
    ]
    day, value, mg = {
        "last_row": tests[2],
        "latest_date": ("2026-03-01", k + 30, None),
        "mean": ("2026-01-01", k + 11, 45),
    }[p.retest]
    want = {
        "id": ["R", "S1"],
        "date": [day, "2026-02-03"],
        "potassium": [value, 150],
        "magnesium": [mg, 60],
    }
    yield "four tests of one sample", (sheet(rows[0], {}, *rows[1:]),), want


@goal
@batched
def a_retest_below_the_limit_follows_both_rulings(rng: SeededRandom, p: Params) -> Cases:
    low = {"half": 2, "zero": 0, "blank": None}[p.below_limit]
    value = {"last_row": low, "latest_date": 10, "mean": 10 if low is None else (10 + low) / 2}[
        p.retest
    ]
    text = sheet({"id": "R", "p": 10, "date": "2026-05-05"}, {"id": "R", "p": "<4"}, {"p": "<4"})
    yield "a retest", (text,), {"phosphorus": [value, low]}


@guard
@batched
def tidy_sheets_are_read_as_before(rng: SeededRandom, p: Params) -> Cases:
    text = "K (mg/100ml),Mg,P,pH,Date,Field,Sample\n"
    text += "12,,3,6.5,2026-01-05,x,A\n12,1,3,65,2026-01-05,x,B\n"
    yield (
        "a tidy sheet",
        (text,),
        {"potassium": [120], "magnesium": [None], "problems": problems("implausible", 3)},
    )
    yield "a missing column", ("Sample,Field\n",), Raised("SheetError")
