«% extends "workspace/members/hashes.py" %»
«% block imports %»
import hmac
import re
import secrets
import unicodedata

OLD = re.compile(r"md5\$[0-9a-fA-F]{32}|sha1\$[^$]*\$[0-9a-fA-F]{40}")
NEW = re.compile(r"(?:wrap\$(md5|sha1)\$([^$]*)\$)?s2\$([1-9]|1[0-4])\$([^$]+)\$([0-9a-f]{32})\$([0-9a-f]{64})")
«% endblock %»
«% block hashes %»
def _digest(password, salt, cost, pepper):
    secret = unicodedata.normalize("«"NFKC" if unicode == "nfkc" else "NFC"»", password)«".strip()" if unicode == "nfc_trimmed" else ""».encode()
«% if pepper == "hmac_before" %»
    secret = hmac.digest(pepper, secret, "sha256")
«% endif %»
    key = hashlib.scrypt(secret, salt=salt«" + pepper" if pepper == "in_salt" else ""», n=2**cost, r=8, p=1, dklen=32)
    return «'hmac.digest(pepper, key, "sha256")' if pepper == "hmac_after" else "key"».hex()


def make(password, settings):
    salt = secrets.token_bytes(16)
    digest = _digest(password, salt, settings.cost, settings.peppers[settings.pepper_id])
    return f"s2${settings.cost}${settings.pepper_id}${salt.hex()}${digest}"


def old_fields(stored):
    kind, *salt, digest = stored.split("$")
    return kind, "".join(salt), digest.lower()


def matches(stored, password, settings):
    if OLD.fullmatch(stored):
        kind, salt, digest = old_fields(stored)
        return hmac.compare_digest(old_digest(kind, salt, password), digest)
    match = NEW.fullmatch(stored)
    if not match or match[4] not in settings.peppers:
        return False
    kind, old_salt, cost, pepper_id, salt, digest = match.groups()
    if kind:
        password = old_digest(kind, old_salt, password)
    right = _digest(password, bytes.fromhex(salt), int(cost), settings.peppers[pepper_id])
    return hmac.compare_digest(right, digest)


def is_outdated(stored, settings):
    if scheme(stored) != "s2":
        return True
    _, cost, pepper_id, *_ = stored.split("$")
    return int(cost) «"!=" if rehash == "any_difference" else "<"» settings.cost«"" if rehash == "cost_only" else " or pepper_id != settings.pepper_id"»
«% endblock %»
