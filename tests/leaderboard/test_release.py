"""Runs, submissions and records of format 1, alone and beside later ones."""

import json
import shutil
import uuid
from pathlib import Path

import pytest

from leaderboard import compare, load, rankings, role_effects
from leaderboard.export.stored import runs_in
from leaderboard.loading import read_submission
from leaderboard.seats import seat_of
from leaderboard.stats.boards import why_unranked
from leaderboard.submissions import submissions
from tests.leaderboard.support import RELEASE, edited
from tests.leaderboard.synthetic import Team
from tests.support.server import completion
from tests.support.sweeps import entries

CLEAN, CUT, STRICT = "sim3nc-served-seed0", "sim3nc-served-seed1", "sim3nc-strict"
TEAM, CROWDED = "team_no_verify", "oracle"


def stored(name):
    [source] = RELEASE.glob(f"outputs/*/{name}*")
    return shutil.copytree(source, Path("outputs", source.parent.name, source.name))


def played_again(folder, **model):
    """A later attempt in format 2, with no fault, and these keys in each model."""
    copy = shutil.copytree(folder, folder.with_name(run_id := uuid.uuid4().hex))
    kept = (e for e in entries(folder) if e["position"].get("event") != "context_full")
    lines = (json.dumps(entry | {"format_version": 2}) + "\n" for entry in kept)
    (copy / "calls.jsonl").write_text("".join(lines))

    def change(result):
        result.update(format_version=2, run_id=run_id, identity=run_id * 2, attempt=2)
        result["started"] = result["finished"] = f"2999-01-01T00:00:00.{run_id[:6]}"
        if "roles" in result["config"]:
            replies = (entry for entry in entries(folder) if "sent" in entry)
            result["provenance"]["sent_by_seat"] = {seat_of(e): [e["sent"]] for e in replies}
        for config in (result["config"]["model"], *result["config"].get("roles", {}).values()):
            config.update({"max_tokens_cap": None} | model)

    return edited(copy / "result.json", copy / "result.json", change)


def exported():
    return [document for document, _ in submissions(runs_in(Path("outputs")))]


def test_its_submissions_keep_their_digests_and_their_levels(leaderboard, here):
    files = list(RELEASE.glob("submissions/*"))
    assert leaderboard("validate", *files).code == 0
    digests = {read_submission(file).entry.digest for file in files}
    assert digests == {record.stem for record in RELEASE.glob("records/*")}
    done = leaderboard("build", RELEASE / "submissions", "--records", RELEASE / "records")
    pages = [page.read_text() for page in here.glob("site/entries/*")]
    assert (done.code, ["Regraded" in page for page in pages]) == (0, [True] * 3)
    assert all("what was sent is not known" in page for page in pages)


def test_a_refused_temperature_and_seed_are_not_published(here):
    stored(STRICT), stored(TEAM)
    team, table = (document["models"] for document in exported())
    for refused in table["philosopher"], team["planner"]:
        assert (refused["temperature"], refused["seed_sent"]) == (None, False)
        assert refused["not_sent"] == ["seed", "temperature"]
    assert (team["executor"]["temperature"], team["executor"]["seed_sent"]) == (0, True)


@pytest.mark.parametrize("name", [CLEAN, TEAM])
@pytest.mark.parametrize("caps", [[None], [32768], [None, 32768]])
def test_a_run_with_no_cut_reply_fits_beside_any_cap(here, name, caps):
    folder = stored(name)
    for cap in caps:
        played_again(folder, max_tokens_cap=cap)
    found = exported()
    assert [len(document["runs"]) for document in found] == [2] * len(caps)
    assert {m["max_tokens_cap"] for d in found for m in d["models"].values()} == set(caps)


def test_a_headers_value_neither_splits_nor_is_published(here):
    folder = stored(STRICT)
    for variable in ("COORDBENCH_A", "COORDBENCH_A_2"):
        result = played_again(
            folder, params={"extra_headers": {"Helicone-Auth": f"env:{variable}"}}
        )
        edited(result, result, lambda r: r["provenance"].update(model="ab" * 32))
    [document] = exported()
    assert len(document["runs"]) == 3
    assert "hunter" not in json.dumps(document)
    assert "COORDBENCH" not in json.dumps(document)


def test_a_team_is_not_split_by_a_headers_value():
    runs = []
    for version, value in ((1, "hunter"), (1, "gatherer"), (2, "env:COORDBENCH_A")):
        config = Team().models["planner"] | {"params": {"extra_headers": {"X-Auth": value}}}
        runs.append(Team(config).add(0, format_version=version))
    [(document, entry)] = submissions(runs)
    assert len(entry.runs) == 3
    assert "hunter" not in json.dumps(document)


def test_a_copied_or_renamed_folder_counts_once(here):
    folder = stored(CLEAN)
    shutil.copytree(folder, here / "outputs/kept/a copy")
    folder.rename(folder.with_name("renamed"))
    assert [len(document["runs"]) for document in exported()] == [1]


def test_a_flagged_run_is_kept_apart_everywhere(leaderboard, here):
    stored(CLEAN), stored(CUT)
    played_again(stored(CROWDED))
    assert "kept apart: 2 runs" in leaderboard("export", "outputs", "--out", "out").err
    assert {path.name for path in here.glob("out/dp*")} == {
        "dpbench_openai_served.json",
        "dpbench_openai_served_flagged.json",
    }
    found = {(type(e).__name__, e.name.endswith("(flagged)")): e for e in load("out")}
    assert {key: entry.flags for key, entry in found.items()} == {
        ("TableEntry", False): (),
        ("TableEntry", True): ("cut_reply",),
        ("TeamEntry", False): (),
        ("TeamEntry", True): ("false_context_full",),
    }
    assert [list(found["TeamEntry", flag].runs.attempt) for flag in (True, False)] == [[1], [2]]
    [sample] = found["TableEntry", True].samples.values()
    assert (sample.runs, sample.cut_replies) == (1, 1)
    note = compare([], found["TableEntry", False], found["TableEntry", True]).note[0]
    assert note.startswith("flagged")
    leaderboard("build", "out")
    for page in ("dpbench", "teambench"):
        assert 'data-name="flagged"' in (here / f"site/{page}.html").read_text()


def test_a_flagged_entry_has_no_rank_and_no_role_effect():
    teams = [Team((planner, "e", "v"), 1).sweep(1).submission.entry for planner in "pq"]
    assert (len(rankings(teams)), len(role_effects(teams)) > 0) == (2, True)
    teams[0].flags = ("cut_reply",)
    assert (why_unranked(teams[0]), len(rankings(teams)), len(role_effects(teams))) == (
        "flagged",
        1,
        0,
    )


def test_a_submission_cannot_pool_flagged_and_clean_runs(leaderboard, here, entered):
    def flag_one(document):
        document["runs"][3]["flags"] = ["cut_reply"]

    file = edited(entered / "teambench_1_1.json", here / "x.json", flag_one)
    assert "only one is flagged" in leaderboard("validate", file).err


@pytest.mark.parametrize("direct", [True, False])
def test_either_client_is_pooled_with_it_on_the_same_settings(here, sweep, serve, direct):
    def answer(call):
        has_room = call.body["max_tokens"] > 1024
        return "ACTION: WAIT" if has_room else completion("THINKING: hm", finish_reason="length")

    stored(CLEAN)
    table = ["table=n3", "episodes=1", "max_timesteps=1", "seed=5", "model.server=mine"]
    assert sweep(*table, *serve(answer).model, f"model.direct={direct}").code == 0
    [document] = exported()
    described = document["models"]["philosopher"]
    assert (len(document["runs"]), described["max_tokens_cap"]) == (2, 16384)
    assert (described["max_tokens"], described["temperature"]) == (1024, 0.7)
