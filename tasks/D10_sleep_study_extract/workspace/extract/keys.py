"""Values that are steady for a patient, and that nobody can work out without the secret."""

import hmac

TOKEN_LENGTH = 16
MOST_DAYS = 180


def _digest(secret, *parts):
    return hmac.new(secret.encode(), "\n".join(parts).encode(), "sha256").hexdigest()


def token(secret, scope, number):
    return _digest(secret, "token", scope, number)[:TOKEN_LENGTH]


def days(secret, number):
    """From 1 to MOST_DAYS."""
    return int(_digest(secret, "days", number), 16) % MOST_DAYS + 1
