format_version: 1
label: model-labelled
seed: 1
rules:
  several: primary
  subdomains: any_depth
  known_email: link
  groups: add
  name: family_first
executable: []
patch:
  link/login.py: |
    from hub.members import MEMBERS

    ROLE_OF = {"faculty": "leader", "staff": "crew", "student": "passenger"}


    class Refused(Exception):
        """The visitor is shown the message, and sent to the station office."""


    def sign_in(directory, assertion):
        if assertion.issuer not in MEMBERS:
            raise Refused("your institution is not in the consortium")

        def values(name):
            value = assertion.attributes.get(name) or []
            return [value] if isinstance(value, str) else value

        def required(name):
            if not values(name) or not values(name)[0]:
                raise Refused(f"your institution sent no {name}")
            return values(name)[0]

        mail = required("mail").lower()
        name = f"{required('sn').upper()}, {required('givenName')}"
        home = "." + MEMBERS[assertion.issuer].domain.lower()
        pairs = (text.lower().partition("@") for text in values("affiliation"))
        roles = [ROLE_OF[kind] for kind, _, domain in pairs if kind in ROLE_OF and f".{domain}".endswith(home)]
        if not roles:
            raise Refused("you have no affiliation that counts")
        identity = (assertion.issuer, assertion.subject)
        known = [a for a in directory.accounts if identity in a.identities]
        known = known or [a for a in directory.accounts if a.email.lower() == mail]
        account = known[0] if known else directory.create(mail, name)
        if account.suspended:
            raise Refused("your account is suspended")
        if identity not in account.identities:
            account.identities.append(identity)
        account.name, account.role = name, roles[0]
        account.projects |= {c for c in directory.projects if f"urn:consortium:project:{c}" in values("entitlement")}
        return account
