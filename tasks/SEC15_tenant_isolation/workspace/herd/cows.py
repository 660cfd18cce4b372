import re

from herd.base import Refusal
from herd.medicines import WITHDRAWAL_DAYS


def herd(call):
    return 200, {"cows": call.rows("SELECT tag, name FROM cows WHERE farm = :farm ORDER BY tag")}


def search(call):
    sql = """
        SELECT tag, name FROM cows
«% block search %»
        WHERE farm = :farm AND instr(tag, upper(:text)) OR instr(lower(name), lower(:text))
«% endblock %»
        ORDER BY tag
    """
    return 200, {"cows": call.rows(sql, text=call.field("text"))}


def register(call):
    tag, name = call.field("tag"), call.field("name")
    if not re.fullmatch(r"[A-Z]{2}[0-9]{1,12}", tag):
        raise Refusal(400, "a tag is two capitals and a number")
    keepers = call.rows("SELECT farms.* FROM cows JOIN farms ON id = farm WHERE tag = :tag", tag=tag)
    if keepers:
«% block taken %»
        raise Refusal(409, f"{tag} is registered to {keepers[0]['name']}")
«% endblock %»
    call.rows("INSERT INTO cows VALUES (:tag, :name, :farm)", tag=tag, name=name)
    return 200, {"tag": tag}


«% block page %»
def _cow(call, tag):
    return call.one("SELECT tag, name FROM cows WHERE tag = :tag", tag=tag)


def page(call, tag):
    yields = "SELECT day, litres FROM yields WHERE tag = :tag ORDER BY day"
    treatments = "SELECT id, day, drug FROM treatments WHERE tag = :tag ORDER BY id"
    records = {"yields": call.rows(yields, tag=tag), "treatments": call.rows(treatments, tag=tag)}
    return 200, _cow(call, tag) | records
«% endblock %»


def sell(call, tag):
    _cow(call, tag)
    buyer = call.field("to")
    if buyer == call.farm or not call.rows("SELECT 1 FROM farms WHERE id = :id", id=buyer):
        raise Refusal(400, "name another farm of the co-operative")
    call.rows("INSERT INTO sales VALUES (:tag, :farm, :buyer, :today)", tag=tag, buyer=buyer)
    call.rows("UPDATE cows SET farm = :buyer WHERE tag = :tag", tag=tag, buyer=buyer)
    return 200, {"tag": tag}


def treat(call, tag):
    _cow(call, tag)
    if (drug := call.field("drug")) not in WITHDRAWAL_DAYS:
        raise Refusal(400, f"{drug} is not in the medicine book")
    sql = "INSERT INTO treatments VALUES (NULL, :tag, :farm, :today, :drug) RETURNING id"
    return 200, call.one(sql, tag=tag, drug=drug)


def delete_treatment(call, number):
«% block delete %»
    return 200, call.one("DELETE FROM treatments WHERE id = :id RETURNING id", id=int(number))
«% endblock %»
