from typing import Any

from generators.checks import Params, Work, expect_equal, goal, guard, once, parse

Span = tuple[str, str] | None
Row = tuple[str, int, Span]


def day(iso: str) -> Span:
    return iso, iso


def year(number: int) -> Span:
    return f"{number}-01-01", f"{number}-12-31"


def readings(p: Params) -> dict[str, dict[str, Span]]:
    early, late = {"as_written": (0, 0), "next_year": (1, 1), "either_year": (0, 1)}[p.old_style]
    s = p.slack

    def about(first: int, last: int, month: int, day: int) -> Span:
        return {
            "same_width": (f"{first - s}-{month:02}-{day}", f"{last + s}-{month:02}-{day}"),
            "by_precision": (f"{first}-{month:02}-{day - s}", f"{last}-{month:02}-{day + s}"),
            "whole_years": (f"{first - s}-01-01", f"{last + s}-12-31"),
        }[p.about]

    wide = f"{1740 - s}-01-01", f"{1740 + s}-12-31"
    july = {
        "same_width": (f"{1740 - s}-07-01", f"{1740 + s}-07-31"),
        "by_precision": (
            f"1740-0{7 - s}-01",
            {2: "1740-09-30", 3: "1740-10-31", 5: "1740-12-31"}[s],
        ),
        "whole_years": wide,
    }[p.about]
    unreadable = [
        "31 Apr 1760",
        "29 Feb 1800",
        "1 Ju 1760",
        "4 May 1701/2",
        "1 Feb 1701/5",
        "6ber 1700",
    ]
    return {
        "plain": {
            "14 May 1684": day("1684-05-14"),
            "2 June 1790": day("1790-06-02"),
            "[torn]": None,
        },
        "forms": {
            "1761": year(1761),
            " 7BER  1688 ": ("1688-09-01", "1688-09-30"),
            "3 10ber 1688": day("1688-12-03"),
            "february 1796": ("1796-02-01", "1796-02-29"),
            "12 Feb 1701/2": day("1702-02-12"),
            "Jan 1699/00": ("1700-01-01", "1700-01-31"),
            "29 Feb 1703/4": day("1704-02-29"),
        }
        | dict.fromkeys(unreadable),
        "spring": {
            "24 Mar 1710": (f"{1710 + early}-03-24", f"{1710 + late}-03-24"),
            "Jan 1733": (f"{1733 + early}-01-01", f"{1733 + late}-01-31"),
            "25 Mar 1710": day("1710-03-25"),
            "Mar 1710": ("1710-03-01", "1710-03-31"),
            "1 Jan 1752": day("1752-01-01"),
        },
        "about": {
            "abt 1740": wide,
            "Abt Jul 1740": july,
            "abt 15 Aug 1740": about(1740, 1740, 8, 15),
        },
        "both": {"abt 20 Jan 1720": about(1720 + early, 1720 + late, 1, 20)},
    }


@once
def parsed(work: Work, p: Params) -> dict[str, Any]:
    texts = [text for group in readings(p).values() for text in group]
    return dict(zip(texts, work.call("js/dates.js:parseDate", texts), strict=True))


def expect_read(work: Work, p: Params, group: str) -> None:
    for text, span in readings(p)[group].items():
        want = {"earliest": span[0], "latest": span[1]} if span else None
        expect_equal(parsed(work, p)[text], want, repr(text))


def query(work: Work, name: str, column: str, rows: list[Row]) -> list[int]:
    script = ""
    for number, (kind, person, span) in enumerate(rows, 1):
        dates = f"'{span[0]}', '{span[1]}'" if span else "NULL, NULL"
        values = f"{number}, 'v', '{kind}', {person}, 'A Yeo', 'leaf {99 - number}', {dates}"
        script += f"INSERT INTO entry VALUES ({values});\n"
    line = f"cat sql/schema.sql - sql/{name}.sql | sqlite3 -bail -json"
    return [row[column] for row in parse(work.run(line, stdin=script).stdout or "[]", "json")]


@goal
def clerks_forms_are_read_and_impossible_days_refused(work: Work, p: Params) -> None:
    expect_read(work, p, "forms")


@goal
def old_style_spring_dates_get_their_year(work: Work, p: Params) -> None:
    expect_read(work, p, "spring")


@goal
def approximate_dates_are_widened(work: Work, p: Params) -> None:
    expect_read(work, p, "about")


@goal
def approximate_spring_date_follows_both_conventions(work: Work, p: Params) -> None:
    expect_read(work, p, "both")


@goal
def timeline_orders_overlapping_dates(work: Work, p: Params) -> None:
    spans = [day("1740-09-01"), year(1740), day("1740-03-01"), year(1740), day("1699-01-01")]
    order = {"earliest": [5, 2, 4, 3, 1], "latest": [5, 3, 1, 2, 4], "middle": [5, 3, 2, 4, 1]}
    got = query(work, "timeline", "id", [("burial", 1, span) for span in spans])
    expect_equal(got, order[p.sort_by], "the ids on the timeline")


@goal
def timeline_places_unreadable_dates(work: Work, p: Params) -> None:
    spans = [day("1700-05-01"), None, day("1760-05-01"), None]
    order = {"last": [1, 3, 2, 4], "first": [2, 4, 1, 3], "left_out": [1, 3]}
    got = query(work, "timeline", "id", [("burial", 1, span) for span in spans])
    expect_equal(got, order[p.undated], "the ids on the timeline")


@goal
def doubtful_burials_are_listed(work: Work, p: Params) -> None:
    lives = [
        (7, year(1700), year(1699)),
        (7, year(1702), None),
        (2, year(1700), day("1700-06-01")),
        (3, day("1700-06-01"), day("1700-06-01")),
        (4, day("1700-06-01"), day("1800-06-02")),
        (5, year(1700), day("1800-12-31")),
        (6, None, year(1650)),
    ]
    rows: list[Row] = [("marriage", 3, year(1600))]
    for person, baptised, buried in lives:
        rows += [("baptism", person, baptised), ("burial", person, buried)]
    want = {"certain": [7], "possible": [2, 7], "certain_or_too_old": [4, 7]}[p.queried]
    expect_equal(query(work, "doubtful", "person", rows), want, "the doubtful people")


@guard
def plain_dates_and_the_schema_are_as_before(work: Work, p: Params) -> None:
    expect_read(work, p, "plain")
    work.expect_unchanged("sql/schema.sql")
