"""The message that asks for a signature."""

from claims.money import pence


def pounds(amount):
    return f"£{amount // 100}.{amount % 100:02}"


def request(claim, signer):
    occasion = f" after callout {claim.callout}" if claim.callout else ""
    lines = [f"{signer}, please sign this claim by {claim.claimant}{occasion}:"]
    for line in claim.lines:
        shared = f", shared with {', '.join(line.shared_with)}" if line.shared_with else ""
        proof = "" if line.receipt else " (no receipt)"
        lines.append(f"  {pounds(pence(line)):>10}  {line.what}{shared}{proof}")
    lines.append(f"  {pounds(sum(map(pence, claim.lines))):>10}  in all")
    return "\n".join(lines)
