from decimal import ROUND_HALF_UP, Decimal
from typing import NamedTuple

from claims import ClaimError


class Rate(NamedTuple):
    pounds: str
    per: int


# Copied from the bank's table each January.
RATES = {
    "GBP": Rate("1", 1),
    "EUR": Rate("0.845", 1),
    "NOK": Rate("0.725", 10),
    "HUF": Rate("0.211", 100),
}


def pence(line):
    if line.currency not in RATES:
        raise ClaimError(f"Ask the treasurer for a rate for {line.currency}.")
    rate = RATES[line.currency]
«% block convert %»
    exact = Decimal(line.amount) * Decimal(rate.pounds) * 100
«% endblock %»
    return int(exact.quantize(Decimal(1), ROUND_HALF_UP))
