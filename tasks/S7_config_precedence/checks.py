from generators.checks import Batch, Cases, Params, Raised, goal, guard
from generators.primitives import SeededRandom

REFUSED = Raised("ConfigError")


batched = Batch("scope/settings.py:resolve", extra_keys=True)


def main(**options: object) -> dict[str, object]:
    return {"main": {name: str(value) for name, value in options.items()}}


def setting(value: object, source: str) -> dict[str, object]:
    return {"value": value, "source": source}


def zeros() -> Cases:
    """Whatever else is right, a value of zero must not be lost."""
    files = {"site": main(cooler_c=-5), "rig": main(cooler_c=0)}
    want = {"cooler_c": setting(0, "rig"), "dither": setting(False, "flag")}
    yield "no and 0", (files, {}, ["dither=no"]), want


@goal
@batched
def no_and_zero_are_values_and_profiles_are_known(rng: SeededRandom, p: Params) -> Cases:
    yield from zeros()
    files = {"rig": {"moon": {"exposure_s": "1"}}}
    yield "a profile", (files, {}, [], "moon"), {"exposure_s": setting(1, "rig")}
    yield "an unknown profile", (files, {}, [], "sun"), REFUSED


def ranking(p: Params) -> list[str]:
    return str(p.order).split("_")


@goal
@batched
def sources_rank_as_decided(rng: SeededRandom, p: Params) -> Cases:
    values = dict(zip(["site", "rig", "night", "env"], rng.sample(range(1, 900), 4), strict=True))
    for winner in ranking(p):
        files = {name: main(exposure_s=value) for name, value in values.items() if name != "env"}
        env = {"SCOPE_EXPOSURE_S": str(values["env"])} if "env" in values else {}
        yield (
            f"among {list(values)}",
            (files, env, []),
            {"exposure_s": setting(values.pop(winner), winner)},
        )


@goal
@batched
def filter_lists_combine_as_decided(rng: SeededRandom, p: Params) -> Cases:
    files = {"site": main(filters="R, G"), "rig": main(filters="Ha, R")}
    names = {"replace": "B G", "append": "R G Ha B", "prepend": "B G Ha R"}[p.lists]
    yield "three lists", (files, {}, ["filters=B,G"]), {"filters": setting(names.split(), "flag")}
    names = {"replace": "Ha R", "append": "R G Ha", "prepend": "Ha R G"}[p.lists]
    yield "two lists", (files, {}, []), {"filters": setting(names.split(), "rig")}


@goal
@batched
def blank_values_are_read_as_decided(rng: SeededRandom, p: Params) -> Cases:
    yield from zeros()
    n = rng.randint(200, 900)
    kept = setting(n, "site") if p.blank == "unset" else setting(p.exposure, "default")
    files, env = {"site": main(exposure_s=n)}, {"SCOPE_EXPOSURE_S": " "}
    for flags, want in [([], kept), (["exposure_s=7"], setting(7, "flag"))]:
        yield (
            f"a blank variable and {flags}",
            (files, env, flags),
            REFUSED if p.blank == "error" else {"exposure_s": want},
        )


@goal
@batched
def safety_limits_are_decided_by_the_right_source(rng: SeededRandom, p: Params) -> Cases:
    n = rng.randint(40, 50)
    files = {
        "site": main(max_wind_kmh=n, min_altitude=15),
        "night": main(max_wind_kmh=n - 5, min_altitude=20),
    }
    wind, altitude = {
        "ordinary": ((n + 9, "flag"), (20, "night")),
        "strictest": ((n - 5, "night"), (20, "night")),
        "site_only": ((n, "site"), (15, "site")),
    }[p.limits]
    want = {"max_wind_kmh": setting(*wind), "min_altitude": setting(*altitude)}
    yield "three sources", (files, {}, [f"max_wind_kmh={n + 9}"]), want


@goal
@batched
def profiles_rank_as_decided(rng: SeededRandom, p: Params) -> Cases:
    n = rng.randint(200, 900)
    site = main(cooler_c=-3, observer="a") | {"moon": {"exposure_s": "2", "observer": "b"}}
    want = {
        "observer": setting("b", "site"),
        "exposure_s": setting(2, "site") if p.profile == "above_files" else setting(n, "rig"),
        "cooler_c": setting(-10, "default")
        if p.profile == "replaces_file"
        else setting(-3, "site"),
    }
    yield "a site profile", ({"site": site, "rig": main(exposure_s=n)}, {}, [], "moon"), want


@goal
@batched
def lists_gather_in_the_order_of_the_sources(rng: SeededRandom, p: Params) -> Cases:
    files = {name: main(filters=name) for name in ("night", "rig")}
    ranked = ranking(p)
    names = {"replace": ranked[:1], "append": ranked[::-1], "prepend": ranked}[p.lists]
    yield from zeros()
    yield (
        "three lists",
        (files, {"SCOPE_FILTERS": "env"}, []),
        {"filters": setting(names, ranked[0])},
    )


@guard
@batched
def bad_options_are_still_refused(rng: SeededRandom, p: Params) -> Cases:
    yield "an unknown option", ({"rig": main(gain=3)}, {}, []), REFUSED
    yield "a bad value", ({}, {}, ["dither=maybe"]), REFUSED
    yield (
        "a strange variable",
        ({}, {"SCOPE_X": "1"}, []),
        {"observer": setting("guest", "default")},
    )
