«% extends "workspace/gate/passes.py" %»
«% block imports %»
import hmac
import json
import re
«% endblock %»
«% block verify %»
LONGEST = «days» * 86400
SLACK = «slack»


def _demand(condition, reason):
    if not condition:
        raise Refused(reason)


def _parts(token):
    _demand(re.fullmatch(r"[\w-]+\.[\w-]+\.[\w-]*", token, re.ASCII), "malformed")
    try:
        head, body, signature = map(jose.decode, token.split("."))
        header, claims = json.loads(head), json.loads(body)
    except (ValueError, RecursionError) as error:
        raise Refused("malformed") from error
    _demand(type(header) is type(claims) is dict, "malformed")
    times = claims.get("iat"), claims.get("exp"), claims.get("nbf", 0)
    _demand(all(type(time) is int for time in times), "malformed")
    _demand(type(claims.get("sub")) is type(header.get("kid", "")) is str, "malformed")
    return header, claims, signature


def _signed(key, message, signature):
    if key.alg == "EdDSA":
        return jose.eddsa_verifies(key.material, message, signature)
    return hmac.compare_digest(jose.hs256(key.material, message), signature)


def verify(token, bulletin, gate, now):
    """The claims of a good pass."""
    header, claims, signature = _parts(token)
    keys = [key for key in bulletin.keys if key.id == header.get("kid")]
«% if no_kid != "refuse" %»
    if "kid" not in header:
        keys = [key for key in bulletin.keys if key.alg == "HS256"]«"[-1:]" if no_kid == "newest" else ""»
«% endif %»
    _demand(keys, "unknown_key")
    message = token.rpartition(".")[0].encode()
    _demand(any(k.alg == header.get("alg") and _signed(k, message, signature) for k in keys), "bad_signature")
    gates = claims["aud"] if isinstance(claims.get("aud"), list) else [claims.get("aud")]
    _demand(«{"contains": "gate in gates", "sole": "gates == [gate]", "island_prefix": 'gate in gates or gate.split("/")[0] + "/*" in gates'}[audience]», "wrong_gate")
    issued, end = claims["iat"], claims["exp"]
«% if long_lived == "cap" %»
    end = min(end, issued + LONGEST)
«% else %»
    _demand(end - issued <= LONGEST«' or claims.get("class") == "foot"' if long_lived == "foot_only" else ""», "too_long")
«% endif %»
    slack = SLACK«" if now - bulletin.fetched > 86400 else 0" if leeway == "when_offline" else ""»
    _demand(now >= claims.get("nbf", issued) - slack, "not_yet")
    _demand(now < end«"" if leeway == "start_only" else " + slack"», "expired")
    if (lost := bulletin.lost.get(claims["sub"])) is not None:
        _demand(«{"issued_before": "issued >= lost", "at_or_before": "issued > lost", "all_but_reissue": 'claims.get("replaces") == lost'}[cancelled]», "cancelled")
    return claims
«% endblock %»
