from claims import ClaimError
from claims.money import pence


def _amount(claim, earlier):
«% if amount == "rolling" %»
    own = [c for c in earlier if c.claimant == claim.claimant]
    recent = [c for c in own if (claim.filed - c.filed).days <= «window»]
    return sum(pence(line) for c in [claim, *recent] for line in c.lines)
«% else %»
    return «"sum" if amount == "total" else "max"»(pence(line) for line in claim.lines)
«% endif %»


def _signers(claim, team, amount, skipped):
    line, member = [], team.members[claim.claimant]
    while member.leader:
        member = team.members[member.leader]
        if member.name not in skipped:
            line.append(member.name)
            if member.limit >= amount:
                return «{"only_able": "line[-1:]", "everyone": "line", "leader_and_able": "[line[0], line[-1]]"}[chain]»
    raise ClaimError("Nobody has the authority for this amount.")


def route(claim, team, earlier):
    """Who must sign the claim, in order."""
    if not claim.lines:
        raise ClaimError("The claim is empty.")
    unproven = not all(line.receipt for line in claim.lines)
«% if no_receipt != "treasurer" %»
    if unproven«" and claim.callout is None" if no_receipt == "callouts_exempt" else ""»:
        raise ClaimError("A receipt is missing.")
«% endif %»
    interested = {name for line in claim.lines for name in line.shared_with}
    skipped = «"set(interested)" if interested == "passed_over" else "set()"»
«% if away != "waits" %»
    away = {name for name, member in team.members.items() if member.is_away(claim.filed)}
«% endif %»
«% if away == "passed_over" %»
    skipped |= away
«% endif %»
    names = _signers(claim, team, _amount(claim, earlier), skipped)
«% if interested == "treasurer_instead" %»
    names = [team.treasurer if name in interested else name for name in names]
«% elif interested == "treasurer_too" %»
    if interested.intersection(names):
        names.append(team.treasurer)
«% endif %»
«% if away == "deputy" %»
    barred = {None, claim.claimant, *interested}
    deputies = {name: team.members[name].deputy for name in away}
    names = [name if deputies.get(name) in barred else deputies[name] for name in names]
«% endif %»
«% if no_receipt == "treasurer" %»
    if unproven:
        names.append(team.treasurer)
«% endif %»
    return list(dict.fromkeys(names))
