«% extends "workspace/link/login.py" %»
«% block login %»
PROJECT = "urn:consortium:project:"


def _values(assertion, name):
    value = assertion.attributes.get(name, [])
    return [value] if isinstance(value, str) else value


def _required(assertion, name):
    if not (values := _values(assertion, name)):
        raise Refused(f"your institution did not send {name}")
    return values[0]


def _role(assertion, domain):
    roles = []
    for affiliation in _values(assertion, "affiliation"):
        kind, _, scope = affiliation.lower().partition("@")
        if kind in ROLE_OF and «{"exact": "scope == domain", "any_depth": 'f".{scope}".endswith(f".{domain}")', "one_level": 'domain in (scope, scope.partition(".")[2])'}[subdomains]»:
            roles.append(ROLE_OF[kind])
    if not roles:
        raise Refused("you have no affiliation that we accept")
    return «{"highest": "min(roles, key=[*ROLE_OF.values()].index)", "lowest": "max(roles, key=[*ROLE_OF.values()].index)", "primary": "roles[0]"}[several]»


def sign_in(directory, assertion):
    if assertion.issuer not in MEMBERS:
        raise Refused("your institution is not in the consortium")
    domain, identity = MEMBERS[assertion.issuer].domain, (assertion.issuer, assertion.subject)
    mail, given, family = (_required(assertion, name) for name in ("mail", "givenName", "sn"))
    name = «'f"{family.upper()}, {given}"' if name == "family_first" else 'f"{given} {family}"'»
    role = _role(assertion, domain)
    account = next((a for a in directory.accounts if identity in a.identities), None)
«% if known_email != "separate" %»
    if not account:
        account = next((a for a in directory.accounts if a.email.lower() == mail.lower()), None)
«% if known_email == "refuse" %»
        if account:
            raise Refused("another account has your address")
«% endif %»
«% endif %»
    account = account or directory.create(mail.lower(), name)
    if account.suspended:
        raise Refused("your account is suspended")
    if identity not in account.identities:
        account.identities.append(identity)
    account.role = role
«% if name != "first_login_only" %»
    account.name = name
«% endif %»
    entitlements = _values(assertion, "entitlement")
    claimed = {code for code in directory.projects if PROJECT + code in entitlements}
«% if groups == "replace_own" %»
    account.projects -= {p.code for p in directory.projects.values() if p.host == domain}
«% endif %»
    account.projects «"=" if groups == "replace" else "|="» claimed
    return account
«% endblock %»
