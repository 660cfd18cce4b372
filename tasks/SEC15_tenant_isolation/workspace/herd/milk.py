import re

from herd.base import Refusal
from herd.medicines import is_withheld

MOST_LITRES = 120


def _check(row):
    if not isinstance(row, dict) or row.keys() != {"tag", "day", "litres"}:
        raise Refusal(400, "a row has a tag, a day and litres")
    if not re.fullmatch(r"\d{4}-\d\d-\d\d", str(row["day"])):
        raise Refusal(400, "a day looks like 2025-04-30")
    if not isinstance(row["litres"], int | float) or not 0 <= row["litres"] <= MOST_LITRES:
        raise Refusal(400, "no cow gives that much")


def upload(call):
    """A row for a day that we have replaces it, since parlours send the last week again."""
    rows = call.field("rows", list)
    for row in rows:
        _check(row)
«% block upload %»
    sql = """
        INSERT OR REPLACE INTO yields SELECT tag, farm, :day, :litres FROM cows WHERE tag = :tag
    """
    for row in rows:
        call.rows(sql, **row)
    return 200, {"stored": len(rows), "rejected": []}
«% endblock %»


def dashboard(call):
    cows = call.one("SELECT count(*) AS n FROM cows WHERE farm = :farm")["n"]
    mean = """
        SELECT round(avg(litres), 1) AS litres
«% block mean %»
        FROM yields JOIN cows USING (tag) WHERE cows.farm = :farm
«% endblock %»
    """
    # Whoever gave the drug, the milk is unfit.
    treated = "SELECT tag, day, drug FROM treatments JOIN cows USING (tag) WHERE cows.farm = :farm"
    withheld = {row["tag"] for row in call.rows(treated) if is_withheld(row, call.today)}
    return {"cows": cows, "litres": call.one(mean)["litres"], "withheld": sorted(withheld)}


def benchmark(call):
«% block benchmark %»
    sql = """
        SELECT round(avg(litres), 1) AS litres FROM yields JOIN farms ON id = farm
        WHERE region = (SELECT region FROM farms WHERE id = :farm)
    """
    return 200, {"scope": "region", "litres": call.one(sql)["litres"]}
«% endblock %»
