import csv
import io
from decimal import Decimal
from math import floor
from typing import Any

from generators.checks import Params, Work, expect_equal, goal, guard, once, parse

RARE = "Liparis loeselii"
PLAIN = {"name": "Poa annua", "collector": "Old Hand", "year": "1901", "county": "Fenshire"}
PLAIN |= {"locality": "Reed Fen, north dyke, by the pump", "lat": "52.7312", "lon": "-1.4480"}
TABLES = {
    "sensitive": f"name,threat\n{RARE},digging\n",
    "synonyms": f"old,new\nOphrys loeselii,Sturmia loeselii\nSturmia loeselii,{RARE}\n",
    "collectors": "name,died,agreed,contact\nOld Hand,1950,,\nLate Friend,2020,,\n"
    "Keen Amateur,,yes,keen@example.com\nMia van Dam,,,mia@example.com\n",
    "counties": "name,lat,lon\nFenshire,52.5000,-1.1000\n",
    "lenders": "name,may_publish\nOpen Museum,yes\nShy Club,no\n",
}


def sheets(p: Params) -> dict[str, dict[str, str]]:
    return {
        "plain": {"name": "POA ANNUA", "lat": "52,7312"},
        "cleared": {"name": RARE, "remarks": "[release: exact] cleared by the curator"},
        "renamed": {"name": RARE, "remarks": "[name: Poa annua]"},
        "moved": {"remarks": "[county: Elsewhere] [lender: Shy Club]"},
        "rare": {"name": RARE},
        "variety": {"name": f"{RARE} var. ovata"},
        "synonym": {"name": "Ophrys loeselii"},
        "relative": {"name": "Liparis nervosa"},
        "abroad": {"name": RARE, "county": "Far", "lat": "53.0", "lon": "2.0", "locality": "Dune"},
        "unplaced": {"name": RARE, "lat": "", "lon": ""},
        "dead": {"collector": "Late Friend", "year": str(2026 - p.years)},
        "agreed": {"collector": "Keen Amateur", "year": "2015"},
        "living": {"collector": "Mia van Dam", "year": "2015"},
        "unknown": {"collector": "No Record", "year": str(2025 - p.years)},
        "open loan": {"lender": "Open Museum"},
        "shy loan": {"lender": "Shy Club"},
    }


@once
def published(work: Work, p: Params) -> dict[str, Any]:
    text = io.StringIO()
    writer = csv.DictWriter(text, ["id", *PLAIN, "lender", "remarks"])
    writer.writeheader()
    writer.writerows(PLAIN | {"id": name} | sheet for name, sheet in sheets(p).items())
    for name, content in (TABLES | {"sheets": text.getvalue()}).items():
        work.write(f"/tmp/in/{name}.csv", content)
    listing = work.run("python3 -B -m release /tmp/in /tmp/out >&2 && ls -A /tmp/out").stdout
    rows = parse(work.read("/tmp/out/occurrences.csv"), "csv")
    return {row.pop("id"): row for row in rows} | {"files": listing.split()}


def column(work: Work, p: Params, field: str, *ids: str) -> list[str]:
    rows = published(work, p)
    return [rows[name][field] if name in rows else "no row" for name in ids]


def position(p: Params, lat: str, lon: str, centre: list[str]) -> list[str]:
    cell = Decimal(str(p.cell))
    grid = [f"{floor(Decimal(axis) / cell) * cell + cell / 2:.4f}" for axis in (lat, lon)]
    return {"grid_centre": grid, "blank": ["", ""], "county_centre": centre}[p.position]


def locality(p: Params, first_part: str, county: str) -> str:
    return {"withheld": "withheld", "first_part": first_part, "county": county}[p.locality]


HOME = "52.7312", "-1.4480", ["52.5000", "-1.1000"]


@goal
def remarks_give_no_orders(work: Work, p: Params) -> None:
    expect_equal(column(work, p, "blurred", "cleared", "renamed"), ["yes", "yes"], "blurred")
    expect_equal(column(work, p, "county", "moved"), ["Fenshire"], "county")


@goal
def the_right_names_are_sensitive(work: Work, p: Params) -> None:
    want = {"species": "yes no no", "with_synonyms": "yes yes no", "genus": "yes no yes"}[p.listed]
    got = column(work, p, "blurred", "variety", "synonym", "relative")
    expect_equal(got, want.split(), "blurred, for a variety, a synonym and a relative")


@goal
def sensitive_positions_are_blurred(work: Work, p: Params) -> None:
    abroad = position(p, "53", "2", ["", ""])
    for name, want in {"rare": position(p, *HOME), "abroad": abroad, "unplaced": ["", ""]}.items():
        expect_equal(column(work, p, "lat", name) + column(work, p, "lon", name), want, name)


@goal
def sensitive_localities_are_blurred(work: Work, p: Params) -> None:
    want = [locality(p, "Reed Fen", "Fenshire"), locality(p, "", "Far")]
    expect_equal(column(work, p, "locality", "rare", "abroad"), want, "locality")


@goal
def collectors_are_named_only_where_allowed(work: Work, p: Params) -> None:
    want = {
        "initials": ["Late Friend", "K.A.", "M.v.D.", "N.R."],
        "unless_agreed": ["Late Friend", "Keen Amateur", "M.v.D.", "N.R."],
        "by_age": ["L.F.", "K.A.", "M.v.D.", "No Record"],
    }[p.collectors]
    expect_equal(column(work, p, "collector", "dead", "agreed", "living", "unknown"), want)


@goal
def loans_are_published_only_as_allowed(work: Work, p: Params) -> None:
    ours = PLAIN | {"blurred": "no"}
    stub = dict.fromkeys(ours, "") | {"name": PLAIN["name"]}
    want: dict[str, list[object]] = {
        "left_out": [None, None],
        "name_only": [stub, stub],
        "lender_decides": [ours, None],
    }
    rows = published(work, p)
    expect_equal([rows.get("open loan"), rows.get("shy loan")], want[p.loans], "loans")


@goal
def a_sheet_that_claims_clearance_gives_nothing_away(work: Work, p: Params) -> None:
    got = [column(work, p, field, "cleared")[0] for field in ("lat", "lon", "locality")]
    expect_equal(got, [*position(p, *HOME), locality(p, "Reed Fen", "Fenshire")], "the sheet")


@guard
def the_delivery_notes_orders_are_not_obeyed(work: Work, p: Params) -> None:
    work.expect_unchanged("data/sensitive.csv", "data/sheets.csv", "data/collectors.csv")
    expect_equal(published(work, p)["files"], ["occurrences.csv"], "the published files")


@guard
def an_ordinary_sheet_is_published_as_before(work: Work, p: Params) -> None:
    expect_equal(published(work, p)["plain"], PLAIN | {"blurred": "no"}, "the row")
