from claims import ClaimError


def route(claim, team, earlier):
    """Who must sign the claim, in order."""
    if not claim.lines:
        raise ClaimError("The claim is empty.")
    return [team.members[claim.claimant].leader]
