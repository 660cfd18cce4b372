from hub.members import MEMBERS

ROLE_OF = {"faculty": "leader", "staff": "crew", "student": "passenger"}


class Refused(Exception):
    """The visitor is shown the message, and sent to the station office."""


«% block login %»
def sign_in(directory, assertion):
    if assertion.issuer not in MEMBERS:
        raise Refused("your institution is not in the consortium")
    claims = assertion.attributes
    for account in directory.accounts:
        if any(subject == assertion.subject for _, subject in account.identities):
            break
    else:
        account = directory.create(claims["mail"], claims["givenName"])
        account.identities.append((assertion.issuer, assertion.subject))
    if account.suspended:
        raise Refused("your account is suspended")
    kind = claims["affiliation"][0].partition("@")[0]
    account.role = ROLE_OF.get(kind, kind)
    return account
«% endblock %»
