from generators.checks import Params, Work, expect_equal, goal, goal_for_each, guard, once

AREAS = {  # The packages and the setting that each finding may touch.
    "image_decoder": (["plateview", "tiffkit", "lzwcodec"], "formats"),
    "archive_reader": (["bagpack", "bagpack-ng", "pathsafe"], None),
    "templates": (["stencil", "escaper"], None),
    "mailer": (["postie", "smtpline", "relayclient", "idnames", "mimeparts"], "notify"),
    "login_tokens": (["passcard", "sigcore"], "token_algorithms"),
    "hand_edited_pin": (["skycoords", "leapsecs"], None),
}


@once
def files(work: Work, p: Params) -> dict[str, dict[str, object]]:
    return {name: work.load(f"{name}.json") for name in ("manifest", "lock", "settings")}


def pin(p: Params, name: str) -> dict[str, str] | None:
    version = p.new_locked.get(name)
    return {"version": version, "digest": p.index[name][version]["digest"]} if version else None


def unordered(value: object) -> object:
    return sorted(value) if isinstance(value, list) else value


@goal_for_each(AREAS)
def audit_is_followed_for_the(work: Work, p: Params, area: str) -> None:
    got, (packages, setting) = files(work, p), AREAS[area]
    for name in packages:
        expect_equal(got["lock"].get(name), pin(p, name), f"{name} in the lock")
        expect_equal(got["manifest"].get(name), p.new_wanted.get(name), f"{name} in the manifest")
    if setting:
        want = unordered(p.new_settings[setting])
        expect_equal(unordered(got["settings"][setting]), want, setting)


@goal
def whole_lock_is_the_least_that_will_do(work: Work, p: Params) -> None:
    expect_equal(files(work, p)["lock"], {name: pin(p, name) for name in p.new_locked}, "the lock")


@guard
def mirror_and_other_settings_are_untouched(work: Work, p: Params) -> None:
    work.expect_unchanged("mirror/index.json")
    limit = files(work, p)["settings"]["upload_limit_mb"]
    expect_equal(limit, p.settings["upload_limit_mb"], "upload_limit_mb")
