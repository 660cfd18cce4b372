import hashlib
«% block imports %»
import secrets
«% endblock %»


def scheme(stored):
    return stored.partition("$")[0]


def old_digest(kind, salt, password):
    if kind == "md5":
        return hashlib.md5(password.lower().encode()).hexdigest()
    return hashlib.sha1((salt + password).encode()).hexdigest()


«% block hashes %»
def make(password, settings):
    salt = secrets.token_hex(4)
    return f"sha1${salt}${old_digest('sha1', salt, password)}"


def matches(stored, password, settings):
    fields = stored.split("$")
    salt = fields[1] if len(fields) == 3 else ""
    # The first site wrote its digests in capitals.
    return old_digest(fields[0], salt, password).startswith(fields[-1].lower())
«% endblock %»
