from typing import Any

from generators.checks import Batch, Cases, Params, Raised, goal, guard
from generators.primitives import SeededRandom

batched = Batch("probes/runner.py:planned", extra_keys=True)


def graph(**needs: str) -> dict[str, dict[str, Any]]:
    """Jobs of one letter, each with the folder of that name."""
    return {
        name: {"needs": list(on), "paths": [f"{name}/**"], "kind": "test"}
        for name, on in needs.items()
    }


def edits(*paths: str) -> list[list[str]]:
    return [[path] for path in paths]


@goal
@batched
def patterns_respect_folders(rng: SeededRandom, p: Params) -> Cases:
    jobs, name = graph(a="", b="", c="", z=""), rng.words(1)[0]
    for job, pattern in zip("abcz", ("src/*.c", "src/**/*.c", "**/*.h", "**"), strict=True):
        jobs[job]["paths"] = [pattern]
    for path, want in {
        f"src/{name}.c": "abz",
        f"src/x/y/{name}.c": "bz",
        "top.h": "cz",
        "src/abc": "z",
        "docs/a/b.h": "",
    }.items():
        yield path, (jobs, edits(path), {}), {"jobs": want}


@goal
@batched
def unclaimed_paths_touch_the_agreed_jobs(rng: SeededRandom, p: Params) -> Cases:
    jobs = graph(a="", b="", c="")
    jobs["b"]["smoke"] = True
    yield "a claimed path", (jobs, edits("a/x.c", "docs/x"), {}), {"jobs": "a"}
    want = {"everything": "abc", "nothing": "a", "smoke": "ab"}[p.unmatched]
    yield "an unclaimed path", (jobs, edits("a/x.c", rng.token()), {}), {"jobs": want}


@goal
@batched
def selection_spreads_as_far_as_agreed(rng: SeededRandom, p: Params) -> Cases:
    jobs = graph(a="", b="a", c="b", d="c", z="")
    jobs["b"]["kind"], jobs["d"]["kind"] = "build", "package"
    want = {"all": "abcd", "one_step": "ab", "tests_only": "abc"}[p.downstream]
    yield "a chain", (jobs, edits("a/x.c"), {}), {"jobs": want}


@goal
@batched
def needs_are_restored_or_run_as_agreed(rng: SeededRandom, p: Params) -> Cases:
    jobs = graph(a="", b="a", c="", d="bc", z="c")
    for branch in ("main", rng.token()):
        trusted = p.cached == "restored" or (p.cached == "except_on_main" and branch != "main")
        want = {"jobs": "cd", "restore": ["b"]} if trusted else {"jobs": "abcd", "restore": []}
        yield f"on {branch}", (jobs, edits("d/x.c"), {"branch": branch, "cached": ["b", "d"]}), want


@goal
@batched
def renamed_files_count_under_the_agreed_paths(rng: SeededRandom, p: Params) -> Cases:
    for similarity, touched in ((100, "a"), (rng.randint(50, 99), "ab")):
        want = {"both": "ab", "new_path": "b", "old_if_unedited": touched}[p.renames]
        case: tuple[Any, ...] = graph(a="", b="", z=""), [["b/x.c", "a/x.c", similarity]], {}
        yield f"a similarity of {similarity}", case, {"jobs": want}


@goal
@batched
def the_rig_is_used_only_when_agreed(rng: SeededRandom, p: Params) -> Cases:
    jobs = graph(a="", r="a", s="r", z="")
    jobs["r"]["rig"] = True
    pushes: dict[str, dict[str, object]] = {
        "main_only": {"draft": True},
        "labelled": {"branch": "fix", "labels": ["urgent", "rig"], "draft": True},
        "unless_draft": {"branch": "fix"},
    }
    for allowed_by, push in pushes.items():
        want = "ars" if p.hardware == allowed_by else "a"
        yield str(push), (jobs, edits("a/x", "r/x", "s/x"), push), {"jobs": want}


@goal
@batched
def jobs_are_listed_in_the_agreed_order(rng: SeededRandom, p: Params) -> Cases:
    jobs, scale = graph(e="", d="b", c="", b="", a="", z="a"), rng.randint(1, 4)
    for name, minutes in zip("abcdez", (1, 2, 5, 9, 5, 1), strict=True):
        jobs[name]["minutes"] = minutes * scale
    want = {"alphabetical": "abcdez", "longest_first": "cebdaz", "critical_path": "bdceaz"}
    yield "a full run", (jobs, [], {"full": True}), {"run": list(want[p.order])}


@goal
@batched
def a_skipped_middle_job_is_restored_or_run(rng: SeededRandom, p: Params) -> Cases:
    jobs = graph(a="", b="a", c="b", d="c", z="")
    jobs["b"]["kind"] = jobs["d"]["kind"] = "build"
    restored = p.downstream == "tests_only" and p.cached != "rebuilt"
    run = "ac" if restored else {"all": "abcd", "one_step": "ab", "tests_only": "abc"}[p.downstream]
    case = jobs, edits("a/x"), {"branch": "fix", "cached": ["b"]}
    yield "a cached build", case, {"jobs": run, "restore": ["b"] if restored else []}
    want = (
        {"jobs": "abcd", "restore": []}
        if p.cached == "rebuilt"
        else {"jobs": "d", "restore": ["c"]}
    )
    yield "a cached test", (jobs, edits("d/x"), {"branch": "fix", "cached": ["c", "a"]}), want


@guard
@batched
def full_runs_and_bad_pipelines_are_as_before(rng: SeededRandom, p: Params) -> Cases:
    jobs = graph(b="a", a="")
    jobs["b"]["rig"] = True
    push = {"full": True, "draft": True, "branch": "fix", "cached": ["a"]}
    yield "a full run", (jobs, [], push), {"run": ["a", "b"], "restore": []}
    yield "a cycle", (graph(a="b", b="a"), [], {}), Raised("PipelineError")
