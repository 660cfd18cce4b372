from generators.checks import Batch, Cases, Params, Work, goal, guard
from generators.primitives import SeededRandom

ON_TIME, LATE = "2025-03-14T12:00Z", "2025-03-14T12:01Z"


batched = Batch("probes/fortnight.js:play", extra_keys=True)


def package(
    name: str, version: str = "1.0.0", needs: str = "", **more: object
) -> dict[str, object]:
    return {
        "name": name,
        "version": version,
        "dependencies": dict.fromkeys(needs, "^1.0.0"),
        **more,
    }


def changes(*lines: str) -> list[dict[str, object]]:
    """Each is a package and a kind, and then perhaps `late` or the id that it reverts."""
    made = []
    for n, (name, kind, *rest) in enumerate(map(str.split, lines), 1):
        change = {"id": n, "package": name, "kind": kind, "summary": f"note {n}", "author": "A"}
        change["mergedAt"] = LATE if rest == ["late"] else ON_TIME
        made.append(change | ({"reverts": int(rest[0])} if kind == "revert" else {}))
    return made


def fixes(names: str) -> list[dict[str, object]]:
    return changes(*(f"{name} fix" for name in names))


@goal
@batched
def plain_train_is_versioned_and_ordered(rng: SeededRandom, p: Params) -> Cases:
    n = rng.randint(1, 8)
    packages = [
        package("d"),
        package("a", f"3.2.{n}") | {"dependencies": {"c": "^1.2.0", "d": "~1.0.0"}},
        package("c", "1.9.4"),
        package("b", "2.5.1"),
    ]
    made = changes("c fix", "a fix", "c feature", "d chore", "c chore", "b breaking")
    releases = [
        {"name": "b", "version": "3.0.0", "dependencies": {}, "notes": ["note 6"]},
        {"name": "c", "version": "1.10.0", "dependencies": {}, "notes": ["note 1", "note 3"]},
        {
            "name": "a",
            "version": f"3.2.{n + 1}",
            "dependencies": {"c": "^1.10.0", "d": "~1.0.0"},
            "notes": ["note 2"],
        },
    ]
    yield (
        "four packages",
        (packages, made),
        {"releases": releases, "waiting": [], "published": list("bca"), "failed": []},
    )


@goal
@batched
def late_changes_board_by_the_procedure(rng: SeededRandom, p: Params) -> Cases:
    made = changes("a fix", "a feature late", "a fix late", "a security late")
    waiting = {"none": [2, 3, 4], "security": [2, 3], "fixes": [2]}[p.late]
    yield "three late changes", ([package("a")], made), {"waiting": waiting, "versions": "a@1.0.1"}


@goal
@batched
def holds_reach_the_right_packages(rng: SeededRandom, p: Params) -> Cases:
    packages = [
        package("a"),
        package("b", needs="a"),
        package("c", needs="b", held=True),
        package("d", needs="c"),
        package("e", needs="d"),
    ]
    names, waiting = {
        "alone": ("abde", [3]),
        "dependents": ("ab", [3, 4, 5]),
        "dependencies": ("de", [1, 2, 3]),
    }[p.held]
    yield (
        "the middle of a chain",
        (packages, fixes("abcde")),
        {"published": list(names), "waiting": waiting},
    )


@goal
@batched
def reverted_changes_count_by_the_procedure(rng: SeededRandom, p: Params) -> Cases:
    made = changes("a feature", "a revert 1", f"b revert {rng.randint(50, 900)}")
    by_rule: dict[str, tuple[str, list[list[str]]]] = {
        "cancel": ("", []),
        "both": ("a@1.1.0 ", [["note 1", "note 2"]]),
        "quiet": ("a@1.0.1 ", [[]]),
    }
    versions, notes = by_rule[p.reverted]
    want = {"versions": versions + "b@1.0.1", "notes": [*notes, ["note 3"]], "waiting": []}
    yield "two reverts", ([package("a"), package("b")], made), want


@goal
@batched
def versions_below_one_are_bumped_by_the_procedure(rng: SeededRandom, p: Params) -> Cases:
    n = rng.randint(2, 30)
    a = "1.0.0" if p.zero == "graduate" else f"0.{n + 1}.0"
    b = f"0.{n}.4" if p.zero == "shifted" else f"0.{n + 1}.0"
    packages = [package(name, f"0.{n}.3") for name in "abc"]
    yield (
        "each level",
        (packages, changes("a breaking", "b feature", "c fix")),
        {"versions": f"a@{a} b@{b} c@0.{n}.4"},
    )


@goal
@batched
def dependents_are_released_by_the_procedure(rng: SeededRandom, p: Params) -> Cases:
    packages = [package("a", needs="b"), package("b", needs="c"), package("c")]
    versions = {
        "out_of_range": "b@1.0.1",
        "always": "b@1.0.1 a@1.0.1",
        "breaking": "b@2.0.0 a@2.0.0",
    }[p.ripple]
    yield (
        "a breaking change below",
        (packages, changes("c breaking")),
        {"versions": f"c@2.0.0 {versions}"},
    )


@goal
@batched
def groups_are_released_by_the_procedure(rng: SeededRandom, p: Params) -> Cases:
    n = rng.randint(10, 19)
    packages = [
        package("a", "2.3.1", group="g"),
        package("b", f"2.{n}.5", group="g"),
        package("c", "9.0.0", group="g", held=True),
        package("d"),
    ]
    versions = {
        "same_version": f"a@2.{n}.6 b@2.{n}.6",
        "same_level": f"a@2.4.0 b@2.{n + 1}.0",
        "together": f"a@2.4.0 b@2.{n}.6",
    }[p.group]
    yield "a feature in one member", (packages, changes("a feature")), {"versions": versions}


@goal
@batched
def failed_publication_is_handled_by_the_procedure(rng: SeededRandom, p: Params) -> Cases:
    packages = [
        package("a"),
        package("b"),
        package("c"),
        package("d", needs="c"),
        package("e", needs="d"),
        package("f"),
    ]
    want = {
        "published": list({"stop": "ab", "independent": "abf", "withdraw": ""}[p.failure]),
        "failed": ["c"],
        "withdrawn": ["b@1.0.1", "a@1.0.1"] * (p.failure == "withdraw"),
    }
    yield "the third of six", (packages, fixes("abcdef"), "c"), want


@goal
@batched
def knock_on_effects_pass_through_groups(rng: SeededRandom, p: Params) -> Cases:
    packages = [package("a"), package("b", needs="a", group="g"), package("c", "1.4.0", group="g")]
    b, c = {"same_version": ("1.4.1", "1.4.1")}.get(p.group, ("1.0.1", "1.4.1"))
    if p.ripple == "breaking":
        b, c = "2.0.0", "1.4.1" if p.group == "together" else "2.0.0"
    yield (
        "a breaking change below a group",
        (packages, changes("a breaking")),
        {"versions": f"a@2.0.0 b@{b} c@{c}"},
    )
    b, c = ("1.4.1", "1.4.1") if p.group == "same_version" else ("1.0.1", "1.4.1")
    versions = "a@1.0.1" + (f" b@{b} c@{c}" if p.ripple == "always" else "")
    yield "a fix below a group", (packages, fixes("a")), {"versions": versions}


@goal
@batched
def bumps_below_one_decide_what_ripples(rng: SeededRandom, p: Params) -> Cases:
    packages = [package("a", "0.9.0"), package("b") | {"dependencies": {"a": "^0.9.0"}}]
    outside = " b@2.0.0" if p.ripple == "breaking" else " b@1.0.1"
    inside = " b@1.0.1" if p.ripple == "always" else ""
    versions = "a@0.9.1" + inside if p.zero == "shifted" else "a@0.10.0" + outside
    yield "a feature", (packages, changes("a feature")), {"versions": versions}
    versions = ("a@1.0.0" if p.zero == "graduate" else "a@0.10.0") + outside
    yield "a breaking change", (packages, changes("a breaking")), {"versions": versions}


@guard
def repository_data_is_unchanged(work: Work, p: Params) -> None:
    work.expect_unchanged("repo.json")
