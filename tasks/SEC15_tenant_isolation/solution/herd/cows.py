«% extends "workspace/herd/cows.py" %»
«% block search %»
        WHERE farm = :farm AND (instr(tag, upper(:text)) OR instr(lower(name), lower(:text)))
«% endblock %»
«% block taken %»
«% if taken_tag != "conflict" %»
        if keepers[0]["id"] != call.farm«' and keepers[0]["region"] == call.one("SELECT region FROM farms WHERE id = :farm")["region"]' if taken_tag == "claim_in_region" else ""»:
            call.rows("INSERT INTO claims VALUES (:tag, :farm, :today)", tag=tag)
            return 202, {"tag": tag}
«% endif %»
        raise Refusal(409, f"{tag} is registered already")
«% endblock %»
«% block page %»
def _cow(call, tag):
    return call.one("SELECT tag, name FROM cows WHERE tag = :tag AND farm = :farm", tag=tag)


def page(call, tag):
    cow = call.one("SELECT tag, name, farm FROM cows WHERE tag = :tag", tag=tag)
    keeps = cow.pop("farm") == call.farm
    if not keeps:
«% if seller == "nothing" %»
        raise Refusal(404, "not found")
«% else %»
        call.one("SELECT 1 FROM sales WHERE tag = :tag AND seller = :farm«" AND :today <= date(day, '+" ~ seller_days ~ " days')" if seller == "for_a_while" else ""»", tag=tag)
«% endif %»
    visible = "WHERE tag = :tag AND (farm = :farm OR :all)"
    yields = f"SELECT day, litres FROM yields {visible} ORDER BY day"
    treatments = f"SELECT id, day, drug FROM treatments {visible} ORDER BY id"
    return 200, cow | {
        "yields": call.rows(yields, tag=tag, all=«"keeps" if buyer == "everything" else "False"»),
        "treatments": call.rows(treatments, tag=tag, all=«"False" if buyer == "nothing_earlier" else "keeps"»),
    }
«% endblock %»
«% block delete %»
    sql = """
        DELETE FROM treatments
        WHERE id = :id AND farm = :farm AND tag IN (SELECT tag FROM cows WHERE farm = :farm)
        RETURNING id
    """
    return 200, call.one(sql, id=int(number))
«% endblock %»
