import hashlib
import hmac
import re
from typing import Any

from generators.checks import Params, Work, expect, expect_equal, goal, guard, once

PEPPERS = {"new": "a1" * 16, "old": "b2" * 16}
PASSWORD = "Glebe Terrier"
SHA1 = "sha1$7c$" + hashlib.sha1(f"7c{PASSWORD}".encode()).hexdigest()
MD5 = "md5$" + hashlib.md5(PASSWORD.lower().encode()).hexdigest().upper()
BROKEN = ["", "!", "sha1$7c$", "md5$", "s2$x", f"s2$4$lost${'0' * 32}${'0' * 64}"]
EARLIER = [(4, "new"), (3, "new"), (5, "new"), (4, "old")]
ACCENTED = "Ren\u00e9e \ufb01nch 1841"
SPELLINGS = {
    "Rene\u0301e \ufb01nch 1841": "nfkc nfc nfc_trimmed",
    "Ren\u00e9e finch 1841": "nfkc",
    f" {ACCENTED} ": "nfc_trimmed",
}


def step(
    action: str = "sign_in", password: str = PASSWORD, cost: int = 4, pepper: str = "new"
) -> object:
    return action, password, cost, pepper


def digest(p: Params, password: str, salt: str, pepper_id: str = "new") -> str:
    pepper, secret = bytes.fromhex(PEPPERS[pepper_id]), password.encode()
    secret = hmac.digest(pepper, secret, "sha256") if p.pepper == "hmac_before" else secret
    salted = bytes.fromhex(salt) + (pepper if p.pepper == "in_salt" else b"")
    key = hashlib.scrypt(secret, salt=salted, n=16, r=8, p=1, dklen=32)
    return (hmac.digest(pepper, key, "sha256") if p.pepper == "hmac_after" else key).hex()


@once
def played(work: Work, p: Params) -> dict[str, Any]:
    salt, wrong = work.rng.token(32), step(password=work.rng.token(12))
    migrate, lower = step("migrate"), step(password=PASSWORD.lower())
    runs: dict[str, tuple[str, bool, list[object]]] = {
        "sha1": (SHA1, False, [wrong, step(), step(), wrong]),
        "md5": (MD5, False, [wrong, step(), step(), lower]),
        "set": ("", False, [step("set_password")] * 2),
        "short": (SHA1, False, [step("set_password", "x" * (p.shortest - 1)), step()]),
        "app": (f"s2$4$old${salt}${digest(p, PASSWORD, salt, 'old')}", False, [wrong, step()]),
        "spellings": (
            "",
            False,
            [step("set_password", ACCENTED), *(step(password=s) for s in SPELLINGS)],
        ),
        "member": (SHA1, False, [migrate, migrate, wrong, step()]),
        "staff": (SHA1, True, [migrate, migrate, wrong, step()]),
        "dormant md5": (MD5, False, [migrate, step(), lower]),
    }
    runs |= {f"broken {stored}": (stored, False, [step(), migrate]) for stored in BROKEN}
    runs |= {
        str(made): ("", False, [step("set_password", PASSWORD, *made), step()]) for made in EARLIER
    }
    return dict(
        zip(
            runs,
            work.call("probes/desk.py:play", [(PEPPERS, *run) for run in runs.values()]),
            strict=True,
        )
    )


def story(work: Work, p: Params, name: str) -> list[str]:
    """Each step's result, and the row's hash without its salt and digest."""
    steps = played(work, p)[name]
    expect(isinstance(steps, list), f"{name}: {steps!r}")
    return [
        f"{result} {re.sub(r'[$][0-9a-f]{32}[$][0-9a-f]{64}$', '', stored)}"
        for result, stored in steps
    ]


@goal
def sha1_is_upgraded_and_broken_rows_admit_nobody(work: Work, p: Params) -> None:
    want = [f"denied {SHA1}", "ok s2$4$new", "ok s2$4$new", "denied s2$4$new"]
    expect_equal(story(work, p, "sha1"), want, "wrong, right, right, wrong")
    for stored in BROKEN:
        expect_equal(
            played(work, p)[f"broken {stored}"], [["denied", stored], [0, stored]], repr(stored)
        )


@goal
def new_hashes_agree_with_the_mobile_app(work: Work, p: Params) -> None:
    seen = played(work, p)
    expect_equal(story(work, p, "set"), ["None s2$4$new"] * 2, "the format")
    salts = [stored.split("$")[3] for _, stored in seen["set"]]
    expect(salts[0] != salts[1], "a salt was used twice")
    expect_equal(seen["set"][0][1].split("$")[4], digest(p, PASSWORD, salts[0]), "the digest")
    expect_equal([result for result, _ in seen["app"]], ["denied", "ok"], "a hash from the app")


@goal
def passwords_are_normalised_by_the_plan(work: Work, p: Params) -> None:
    want = [
        "ok" if p.unicode in same_under.split() else "denied" for same_under in SPELLINGS.values()
    ]
    got = [result for result, _ in played(work, p)["spellings"][1:]]
    expect_equal(got, want, "decomposed, without the ligature, with spaces")


@goal
def current_hashes_are_remade_only_by_the_plan(work: Work, p: Params) -> None:
    remade = [False, True, p.rehash == "any_difference", p.rehash != "cost_only"]
    for made, again in zip(EARLIER, remade, strict=True):
        (_, before), (_, after) = played(work, p)[str(made)]
        cost, pepper = (4, "new") if again else made
        expect_equal(
            story(work, p, str(made))[1], f"ok s2${cost}${pepper}", f"a hash made with {made}"
        )
        expect_equal(before != after, again, f"a hash made with {made} is remade")


@goal
def md5_members_are_treated_by_the_plan(work: Work, p: Params) -> None:
    want = {
        "upgrade": ["ok s2$4$new", "ok s2$4$new", "denied s2$4$new"],
        "must_reset": [f"reset {MD5}"] * 3,
        "upgrade_folded": ["ok s2$4$new", "denied s2$4$new", "ok s2$4$new"],
    }[p.pin_era]
    expect_equal(
        story(work, p, "md5"), [f"denied {MD5}", *want], "wrong, right, again, in lower case"
    )


@goal
def dormant_rows_are_migrated_by_the_plan(work: Work, p: Params) -> None:
    for who, wraps in (("member", p.dormant != "lock"), ("staff", p.dormant == "wrap")):
        stored = "wrap$sha1$7c$s2$4$new" if wraps else "!"
        want = [
            f"1 {stored}",
            f"0 {stored}",
            f"denied {stored}",
            "ok s2$4$new" if wraps else "denied !",
        ]
        expect_equal(story(work, p, who), want, f"{who}: migrate twice, wrong, right")


@goal
def migrated_md5_row_keeps_its_treatment(work: Work, p: Params) -> None:
    (_, stored), *attempts = played(work, p)["dormant md5"]
    results = {
        "upgrade": ["ok", "denied"],
        "must_reset": ["reset"] * 2,
        "upgrade_folded": ["ok"] * 2,
    }
    want = ["denied"] * 2 if p.dormant == "lock" else results[p.pin_era]
    expect_equal([result for result, _ in attempts], want, "as typed, then in lower case")
    if p.dormant != "lock":
        salt = stored.split("$")[-2]
        inner = digest(p, MD5[4:].lower(), salt)
        expect_equal(stored, f"wrap$md5$$s2$4$new${salt}${inner}", "the wrapped hash")


@guard
def short_passwords_are_still_refused(work: Work, p: Params) -> None:
    refused, signed_in = played(work, p)["short"]
    expect_equal(
        [refused, signed_in[0]], [["ValueError", SHA1], "ok"], "a short password, then the old one"
    )
