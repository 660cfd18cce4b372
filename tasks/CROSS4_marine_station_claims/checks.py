from typing import Any

from generators.checks import Params, Work, expect_equal, goal, guard, once

URN = "urn:consortium:project:"
SCOPES = ("{}", "BIO.{}", "lab.bio.{}", "not{}", "{}.example.com")
KINDS = ("staff", "alum", "student", "faculty")


def home(p: Params) -> str:
    return f"https://idp.{p.home}/"


def account(p: Params, **fields: object) -> dict[str, Any]:
    usual = dict(number=1, email="Ro@Example.com", name="Ro Vance", role="leader", projects=[])
    flags = dict(identities=[[home(p), "1042"]], sea_survival=True, suspended=False)
    return usual | flags | fields


def visits(p: Params) -> dict[str, tuple[list[Any], str, dict[str, Any]]]:
    def visit(*accounts: Any, issuer: str = "", **given: object) -> tuple[list[Any], str, Any]:
        usual = dict(mail="RO@example.com", givenName="Rosa", sn="Vance")
        claims = usual | {"affiliation": f"staff@{p.home}"} | given
        return list(accounts), issuer or home(p), {k: v for k, v in claims.items() if v}

    namesake = account(p, email="x@example.com", identities=[["https://other.test/", "1042"]])
    entitlements = [f"{URN}SEAL", f"{URN}GONE", "urn:library:project:KELP"]
    member = account(p, projects=["KELP", "REEF"])
    mixed = [f"student@lab.bio.{p.home}", f"staff@{p.home}", f"faculty@bio.{p.home}"]
    return {
        "namesake": visit(namesake, mail=["RO@example.com", "b@example.com"]),
        "nameless": visit(account(p), sn=None),
        "alumnus": visit(affiliation=f"alum@{p.home}"),
        "several": visit(account(p), affiliation=[f"{kind}@{p.home}" for kind in KINDS]),
        "local": visit(account(p, identities=[])),
        "entitled": visit(member, entitlement=entitlements),
        "one project": visit(entitlement=f"{URN}REEF"),
        "returning": visit(account(p), givenName=["Rosa", "Maria"]),
        "mixed": visit(member, affiliation=mixed, entitlement=entitlements),
        "outsider": visit(issuer="https://idp.example.com/"),
        "suspended": visit(account(p, suspended=True)),
    } | {scope: visit(affiliation="Faculty@" + scope.format(p.home)) for scope in SCOPES}


@once
def outcomes(work: Work, p: Params) -> dict[str, Any]:
    cases = visits(p)
    return dict(zip(cases, work.call("probes/visitor.py:arrive", cases.values()), strict=True))


def expect_account(work: Work, p: Params, case: str, number: int = 1, **fields: object) -> None:
    seen = outcomes(work, p)[case]
    expect_equal([seen["signed_in"], len(seen["accounts"])], [number, number], f"{case}: account")
    expect_equal({key: seen["accounts"][-1][key] for key in fields}, fields, case)
    expect_equal(seen["accounts"][:-1], visits(p)[case][0][: number - 1], f"{case}: the others")


def expect_refused(work: Work, p: Params, case: str) -> None:
    want = {"signed_in": "refused", "accounts": visits(p)[case][0]}
    expect_equal(outcomes(work, p)[case], want, case.format(p.home))


@goal
def visitors_are_told_apart_and_refusals_leave_no_trace(work: Work, p: Params) -> None:
    identities = [[home(p), "1042"]]
    expect_account(work, p, "namesake", 2, email="ro@example.com", identities=identities)
    expect_account(work, p, "returning", role="crew", email="Ro@Example.com", sea_survival=True)
    expect_refused(work, p, "nameless")
    expect_refused(work, p, "alumnus")


@goal
def several_affiliations_give_the_agreed_role(work: Work, p: Params) -> None:
    role = {"highest": "leader", "lowest": "passenger", "primary": "crew"}[p.several]
    expect_account(work, p, "several", role=role)
    expect_account(work, p, "returning", role="crew")


@goal
def only_the_issuers_own_domains_count(work: Work, p: Params) -> None:
    accepted = {"exact": 1, "one_level": 2, "any_depth": 3}[p.subdomains]
    for scope in SCOPES[:accepted]:
        expect_account(work, p, scope, role="leader")
    for scope in SCOPES[accepted:]:
        expect_refused(work, p, scope)


@goal
def address_of_an_existing_account_is_handled(work: Work, p: Params) -> None:
    if p.known_email == "refuse":
        return expect_refused(work, p, "local")
    number = 1 if p.known_email == "link" else 2
    return expect_account(work, p, "local", number, role="crew", identities=[[home(p), "1042"]])


@goal
def projects_follow_entitlements(work: Work, p: Params) -> None:
    kept = {"replace": [], "add": ["KELP", "REEF"], "replace_own": ["REEF"]}[p.groups]
    expect_account(work, p, "entitled", projects=[*kept, "SEAL"])
    expect_account(work, p, "one project", projects=["REEF"])


@goal
def name_is_formed_and_kept_as_agreed(work: Work, p: Params) -> None:
    name = "VANCE, Rosa" if p.name == "family_first" else "Rosa Vance"
    expect_account(work, p, "one project", name=name)
    expect_account(work, p, "returning", name="Ro Vance" if p.name == "first_login_only" else name)


@goal
def visitor_with_posts_in_several_departments_is_updated(work: Work, p: Params) -> None:
    top = "crew" if p.subdomains == "exact" else "leader"
    bottom = "passenger" if p.subdomains == "any_depth" else "crew"
    kept = {"replace": [], "add": ["KELP", "REEF"], "replace_own": ["REEF"]}[p.groups]
    expect_account(
        work, p, "mixed", role=top if p.several == "highest" else bottom, projects=[*kept, "SEAL"]
    )


@guard
def outsiders_and_suspended_accounts_are_still_refused(work: Work, p: Params) -> None:
    expect_refused(work, p, "outsider")
    expect_refused(work, p, "suspended")
    work.expect_unchanged("hub/members.py", "bookings/accounts.py")
