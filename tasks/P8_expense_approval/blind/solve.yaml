format_version: 1
label: model-labelled
seed: 2
rules:
  amount: rolling
  chain: everyone
  interested: treasurer_too
  away: deputy
  no_receipt: callouts_exempt
executable: []
patch:
  claims/money.py: |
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
        exact = Decimal(line.amount) * Decimal(rate.pounds) * 100 / rate.per
        return int(exact.quantize(Decimal(1), ROUND_HALF_UP))
  claims/routing.py: |
    from claims import ClaimError
    from claims.money import pence


    def route(claim, team, earlier):
        """Who must sign the claim, in order."""
        if not claim.lines:
            raise ClaimError("The claim is empty.")
        if claim.callout is None and not all(line.receipt for line in claim.lines):
            raise ClaimError("A receipt is missing.")
        recent = [c for c in earlier if c.claimant == claim.claimant and 0 <= (claim.filed - c.filed).days <= 28]
        amount = sum(pence(line) for c in [claim, *recent] for line in c.lines)
        signers, member = [], team.members[claim.claimant]
        while not signers or member.limit < amount:
            if member.leader is None:
                raise ClaimError("Nobody may sign for so much.")
            member = team.members[member.leader]
            signers.append(member.name)
        interested = {name for line in claim.lines for name in line.shared_with} - {team.treasurer}
        if interested.intersection(signers):
            signers.append(team.treasurer)

        def present(name):
            member = team.members[name]
            barred = {None, claim.claimant, *interested}
            return member.deputy if member.is_away(claim.filed) and member.deputy not in barred else name

        return list(dict.fromkeys(map(present, signers)))
