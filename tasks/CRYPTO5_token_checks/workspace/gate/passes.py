«% block imports %»
import json
«% endblock %»

from gate import jose


class Refused(Exception):
    def __init__(self, reason):
        super().__init__(reason)
        self.reason = reason


«% block verify %»
def _material(header, bulletin):
    if "jwk" in header:
        return jose.decode(header["jwk"]["k"])
    for key in bulletin.keys:
        if key.id == header.get("kid", key.id):
            return key.material
    raise Refused("unknown_key")


def verify(token, bulletin, gate, now):
    """The claims of a good pass."""
    try:
        head, body, tail = token.split(".")
        header, claims = json.loads(jose.decode(head)), json.loads(jose.decode(body))
    except ValueError as error:
        raise Refused("malformed") from error
    material, message = _material(header, bulletin), f"{head}.{body}".encode()
    if header["alg"] == "HS256" and jose.hs256(material, message) != jose.decode(tail):
        raise Refused("bad_signature")
    if header["alg"] == "EdDSA" and not jose.eddsa_verifies(material, message, jose.decode(tail)):
        raise Refused("bad_signature")
    if gate not in claims.get("aud", gate):
        raise Refused("wrong_gate")
    if now > claims.get("exp", now):
        raise Refused("expired")
    return claims
«% endblock %»
