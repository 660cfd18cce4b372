«% extends "workspace/herd/milk.py" %»
«% block upload %»
    kept = {cow["tag"] for cow in call.rows("SELECT tag FROM cows WHERE farm = :farm")}
    rejected = [at for at, row in enumerate(rows) if row["tag"] not in kept]
«% if foreign_rows != "skip" %»
    if rejected:
        «'raise Refusal(422, "a row is not of your herd")' if foreign_rows == "refuse_all" else "rejected = list(range(rejected[0], len(rows)))"»
«% endif %»
    for at, row in enumerate(rows):
        if at not in rejected:
            call.rows("INSERT OR REPLACE INTO yields VALUES (:tag, :farm, :day, :litres)", **row)
    return 200, {"stored": len(rows) - len(rejected), "rejected": rejected}
«% endblock %»
«% block mean %»
        FROM yields JOIN cows USING (tag, farm) WHERE farm = :farm
«% endblock %»
«% block benchmark %»
    sql = """
        SELECT CASE WHEN count(DISTINCT farm) >= «fewest» THEN round(avg(litres), 1) END AS litres
        FROM yields JOIN farms ON id = farm
        WHERE (:all OR region = (SELECT region FROM farms WHERE id = :farm))«" AND farm <> :farm" if small_group == "others_only" else ""»
    """
    litres = call.one(sql, all=False)["litres"]
«% if small_group == "widen" %»
    if litres is None:
        return 200, {"scope": "all", "litres": call.one(sql, all=True)["litres"]}
«% endif %»
    return 200, {"scope": "region", "litres": litres}
«% endblock %»
