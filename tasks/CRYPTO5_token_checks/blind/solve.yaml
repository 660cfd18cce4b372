format_version: 1
label: model-labelled
seed: 2
rules:
  no_kid: refuse
  audience: sole
  leeway: start_only
  long_lived: foot_only
  cancelled: all_but_reissue
executable: []
patch:
  gate/passes.py: |
    import hmac
    import json
    import re

    from gate import jose


    class Refused(Exception):
        def __init__(self, reason):
            super().__init__(reason)
            self.reason = reason


    def _need(condition, reason):
        if not condition:
            raise Refused(reason)


    def verify(token, bulletin, gate, now):
        """The claims of a good pass."""
        _need(isinstance(token, str) and re.fullmatch(r"[\w-]+\.[\w-]+\.[\w-]*", token, re.ASCII), "malformed")
        head, body, tail = token.split(".")
        try:
            header, claims = (json.loads(jose.decode(part).decode()) for part in (head, body))
            signature = jose.decode(tail)
        except (ValueError, RecursionError) as error:
            raise Refused("malformed") from error
        _need(isinstance(header, dict) and isinstance(claims, dict), "malformed")
        iat, exp = claims.get("iat"), claims.get("exp")
        start = claims.get("nbf", iat)
        kinds = [type(v) for v in (claims.get("sub"), header.get("kid", ""), iat, exp, start)]
        _need(kinds == [str, str, int, int, int], "malformed")
        key = next((key for key in bulletin.keys if key.id == header.get("kid")), None)
        _need(key, "unknown_key")
        _need(header.get("alg") == key.alg, "bad_signature")
        message = f"{head}.{body}".encode()
        if key.alg == "HS256":
            _need(hmac.compare_digest(jose.hs256(key.material, message), signature), "bad_signature")
        else:
            _need(jose.eddsa_verifies(key.material, message, signature), "bad_signature")
        _need(claims.get("aud") in (gate, [gate]), "wrong_gate")
        _need(exp - iat <= 60 * 86400 or claims.get("class") == "foot", "too_long")
        _need(now >= start - 300, "not_yet")
        _need(now < exp, "expired")
        lost = bulletin.lost.get(claims["sub"])
        _need(lost is None or claims.get("replaces") == lost, "cancelled")
        return claims
