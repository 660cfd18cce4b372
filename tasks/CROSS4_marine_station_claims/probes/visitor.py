from bookings.accounts import Account, Directory, Project
from hub.assertion import Assertion
from link.login import Refused, sign_in


def arrive(accounts, issuer, attributes):
    hosts = {"KELP": "«home»", "SEAL": "«home»", "REEF": "«partner»"}
    directory = Directory(Project(code, host) for code, host in hosts.items())
    for fields in accounts:
        account = Account(**fields)
        account.projects = set(account.projects)
        account.identities = [tuple(identity) for identity in account.identities]
        directory.accounts.append(account)
    try:
        number = sign_in(directory, Assertion(issuer, "1042", attributes)).number
    except Refused:
        number = "refused"
    return {"signed_in": number, "accounts": directory.accounts}
