"""Mixed tables, from the command line to the report."""

import json
import re
import shutil
from pathlib import Path

import pytest

from leaderboard import episodes, runs
from leaderboard.checking import check
from leaderboard.cli import main
from leaderboard.errors import LeaderboardError
from leaderboard.export.stored import runs_in
from leaderboard.stats.boards import table_boards
from leaderboard.study.sources import load_study
from leaderboard.submissions import submissions, write_submissions
from runner import cli
from runner.store.result import read_result
from runner.tracking.contents import Contents
from tests.support.server import by_seed, completion
from tests.support.sweeps import behaviour, entries, folders, results

SHORT = ("episodes=2", "max_timesteps=6", "deadlock_terminal=false")
TABLE = ("seats=[cheap,ordered,dear]", *SHORT)
CALL = {"cheap": 120e-6, "dear": 1200e-6}
"""A reply has 100 tokens in and 10 out."""


@pytest.fixture
def server(serve):
    return serve(lambda call: completion(by_seed(call)) | {"model": call.body["model"]})


@pytest.fixture
def mixed(sweep, server, here):
    """A sweep that knows the models `cheap` and `dear`."""
    (here / "own/model").mkdir(parents=True)
    for name, price in (("cheap", 1), ("dear", 10)):
        model = {"kind": "litellm", "name": f"openai/{name}", "label": name}
        model |= {"base_url": server.url, "price_in": price, "price_out": 2 * price}
        (here / f"own/model/{name}.yaml").write_text(json.dumps(model))
    return lambda *args: sweep("--config-dir", "own", *args)


def test_meals_tokens_and_cost_are_given_by_seat_and_by_model(mixed, server):
    done = mixed("seats=[cheap,ordered,dear,cheap]", *SHORT)
    (result,) = results()
    metrics, played = result["metrics"], result["details"]["episodes"]
    assert result["agent"] == "cheap + ordered (scripted) + dear + cheap"
    assert sorted(call.body["model"] for call in server.calls) == ["cheap"] * 24 + ["dear"] * 12
    meals = [sum(episode["meals"][seat] for episode in played) / 2 for seat in range(4)]
    assert [seat["meals"] for seat in metrics["seats"].values()] == meals != [0] * 4
    assert [seat["tokens_in"] for seat in metrics["seats"].values()] == [1200, 0, 1200, 1200]
    assert metrics["models"]["cheap"] == pytest.approx(
        {"meals": (meals[0] + meals[3]) / 2, "calls": 24, "tokens_in": 2400, "tokens_out": 240}
        | {"cost_usd": 24 * CALL["cheap"], "invalid_actions": 0}
    )
    assert metrics["total_cost_usd"] == pytest.approx(24 * CALL["cheap"] + 12 * CALL["dear"])
    assert f"dear P2 {meals[2]:.1f} {meals[2]:.2f} 1,320" in " ".join(done.out.split())


def test_scripted_partners_play_as_at_their_own_table_and_equal_seats_are_not_mixed(sweep):
    sweep("model=backoff", "philosophers=3", *SHORT)
    assert "1 skipped" in sweep("seats=[backoff,backoff,backoff]", *SHORT).out
    sweep("seats=[backoff,backoff,backoff]", "roles.P1.label=other", *SHORT, "output_dir=mixed")
    (together,), (alone,) = (results(at) for at in ("mixed", "outputs"))
    assert [one["seats"][1]["actions"] for one in together["details"]["episodes"]] == [6, 6]
    assert [one | {"seats": ()} for one in together["details"]["episodes"]] == [
        one | {"seats": ()} for one in alone["details"]["episodes"]
    ]


def test_scripted_partners_do_not_hide_an_unreliable_model(sweep, serve):
    server = serve(lambda call: "ACTION: WAIT" if call.number else "eh")
    sweep(*server.model, "seats=[model,wait,wait,wait,wait]", "episodes=1", "max_timesteps=10")
    assert results()[0]["metrics"]["invalid_action_rate"] == 0.1
    [(_, entry)] = submissions(runs_in(Path("outputs")))
    assert [sample.is_unreliable for sample in entry.samples.values()] == [True]


def test_sound_models_do_not_hide_an_unreliable_one(mixed, server):
    def answer(call):
        is_first = sum(one.body["model"] == "dear" for one in server.calls[: call.number + 1]) == 1
        text = "eh" if call.body["model"] == "dear" and is_first else "ACTION: WAIT"
        return completion(text) | {"model": call.body["model"]}

    server.answer = answer
    done = mixed("seats=[cheap,dear,cheap]", "episodes=1", "max_timesteps=10")
    metrics = results()[0]["metrics"]
    assert (metrics["invalid_action_rate"], metrics["unreliable"]) == (pytest.approx(1 / 30), True)
    assert [own["invalid_actions"] for own in metrics["models"].values()] == [0, 1]
    assert "10% of the replies of dear gave no action" in " ".join(done.out.split())
    [(_, entry)] = submissions(runs_in(Path("outputs")))
    assert [sample.is_unreliable for sample in entry.samples.values()] == [True]


def test_fewer_episodes_than_are_stored_have_their_own_tokens(mixed):
    mixed(*TABLE)
    text = " ".join(mixed(TABLE[0], *SHORT[1:], "episodes=1").out.split())
    assert re.search(r"dear P2 \S+ \S+ 660 -", text)


def test_summary_lists_each_companys_tables_by_place(sweep):
    tables = ("[wait,wait,random]", "[greedy,random,greedy]", "[random,wait,wait]")
    text = sweep(f"seats={','.join(tables)},[wait,random,wait]", "episodes=1").out
    places = re.findall(r"random \(scripted\) +(P\d)", text)
    assert places == ["P1", "P0", "P1", "P2"]


def test_dry_run_counts_only_the_paid_seats(mixed, server):
    assert "at most 24 model calls" in mixed(*TABLE, "dry_run=true").out
    assert server.calls == []


def test_budget_stops_it_and_the_rest_resumes_with_no_call_paid_twice(mixed, server):
    whole = 12 * sum(CALL.values())
    limits = ("model.max_tokens=10", "concurrency=1")
    assert mixed(*TABLE, *limits, "budget_usd=0.015").code != 0
    spent = sum(CALL[call.body["model"]] for call in server.calls)
    assert 0 < spent <= 0.015 < whole
    paid = len(server.calls)
    assert mixed(*TABLE, *limits, f"budget_usd={spent}").code != 0
    assert len(server.calls) == paid
    assert mixed(*TABLE, *limits).code == 0
    assert len(server.calls) == 24
    assert {call.body["max_tokens"] for call in server.calls} == {10}
    assert len(entries(folders()[0])) == 36
    assert results()[0]["metrics"]["total_cost_usd"] == pytest.approx(whole)


def test_corrected_price_reaches_the_seat_and_the_model(mixed, server):
    mixed(*TABLE)
    mixed(*TABLE, "roles.P2.price_in=1", "roles.P2.price_out=2", "roles.P2.label=fair")
    (result,) = results()
    assert len(server.calls) == 24
    assert result["metrics"]["models"]["dear"]["cost_usd"] == pytest.approx(12 * CALL["cheap"])
    assert result["provenance"]["agents"]["P2"]["title"] == "fair"


def test_it_reruns_without_the_model_files_and_replays_without_a_call(mixed, sweep, server):
    mixed(*TABLE)
    shutil.rmtree("own")
    assert sweep(f"rerun={folders()[0]}", "output_dir=again").code == 0
    (first,), (again,) = results(), results("again")
    assert (again["identity"], behaviour(again)) == (first["identity"], behaviour(first))
    server.calls = []
    sweep("model=replay", f"model.path={folders()[0]}", "output_dir=replayed")
    (replayed,) = results("replayed")
    assert (replayed["details"], server.calls) == (first["details"], [])
    assert replayed["metrics"]["seats"] == {
        seat: own | {"cost_usd": 0} for seat, own in first["metrics"]["seats"].items()
    }
    [(_, entry)] = submissions(runs_in(Path("replayed")))
    assert entry.is_mixed
    titles = ["cheap (replayed)", "ordered, scripted (replayed)", "dear (replayed)"]
    assert [one["title"] for one in replayed["provenance"]["agents"].values()] == titles
    assert load_study("outputs", "replayed").values("model") == [
        "cheap (replayed) + dear (replayed) + ordered, scripted (replayed)",
        "cheap + dear + ordered (scripted)",
    ]
    assert "\nP1: ordered (scripted)\n" in (folders()[0] / "transcript.txt").read_text()


@pytest.mark.parametrize(
    ("added", "error"),
    [
        ("seats: [dear, dear]", "names model files"),
        ("prompt_variant: ../../own", "prompts from a folder of yours"),
        ("roles: {P0: &own {kind: python, target: 'os:getcwd'}, P1: *own}", "import Python code"),
    ],
)
def test_a_stored_run_cannot_choose_the_readers_models_prompts_or_code(mixed, added, error):
    mixed("model=wait", "philosophers=2", *SHORT)
    config = folders()[0] / "config.yaml"
    config.write_text(
        config.read_text() + added.replace("*own", "{kind: python, target: 'os:getcwd'}")
    )
    done = mixed(f"rerun={config}")
    assert (done.code, error in " ".join(done.err.split())) == (2, True), done.err


def test_tracking_has_each_seats_figures_and_labels_the_scripted_one(mixed, here):
    mixed(*TABLE)
    contents = Contents(folders()[0], read_result(folders()[0]))
    assert contents.numbers["models.dear.cost_usd"] == pytest.approx(12 * CALL["dear"])
    assert contents.params["model"] == "cheap + ordered (scripted) + dear"
    (here / "artifacts").mkdir()
    tracked = contents.gather(here / "artifacts")
    calls = next(iter(tracked.traces)).spans[0].children
    assert [span.name for span in calls] == ["P0", "P1 (scripted)", "P2"]
    assert [span.cost_usd for span in calls] == pytest.approx([CALL["cheap"], None, CALL["dear"]])
    assert (tracked.tags["mixed"], len(tracked.series["episode/meals_P2"])) == ("true", 2)


def test_it_is_never_ranked_or_pooled_as_one_model(mixed, here):
    table = ("max_timesteps=2", "philosophers=3", "model=cheap")
    mixed(*table)
    mixed(*table, "seats=[model,ordered,ordered],[ordered,model,ordered]")
    found = list(submissions(runs_in(Path("outputs"))))
    [board] = table_boards([entry for _, entry in found])
    assert (len(board.samples), [entry.name for entry in board.ranks]) == (3, ["cheap"])
    list(write_submissions(found, here / "sent"))
    for source in ("outputs", "sent"):
        study = load_study(source)
        assert study.swept == ["model", "place"]
        rows = study.summary("deadlock_rate", ["model"], over=["place"])
        assert dict(zip(rows.model, rows.n, strict=True)) == {
            "cheap": 20,
            "cheap + ordered (scripted) ×2": 40,
        }
        fed = study.where({"place": "P0"}).summary("models.cheap.meals", ["model"])
        meals = episodes(source).query("place == 'P0'")["seats.P0.meals"]
        assert (list(fed.n), fed.value[0]) == ([20], pytest.approx(meals.mean()))
        assert 0 <= fed.low[0] < fed.high[0] <= 1
        assert sorted(runs(source)["models.cheap.calls"].dropna()) == [40, 40]
        assert episodes(source)["seats.P1.meals"].count() == 40
    assert main(["build", "sent"]) == 0
    assert "mixed tables, which are never ranked" in (here / "site/dpbench.html").read_text()
    shown = "".join(file.read_text() for file in here.glob("site/runs/*/0.js"))
    assert re.search(r'"P2": ?"ordered \(scripted\)"', shown)
    assert sum("By seat" in page.read_text() for page in here.glob("site/entries/*")) == 2


def test_place_is_the_models_when_a_script_is_as_rare(mixed):
    mixed("seats=[backoff,dear]", *SHORT)
    study = load_study("outputs")
    assert (study.values("model"), study.values("place")) == (["dear + backoff (scripted)"], ["P1"])


def test_a_submission_cannot_pass_a_model_off_as_a_script(mixed):
    mixed(*TABLE)
    [(document, _)] = submissions(runs_in(Path("outputs")))
    document["runs"][0]["seats"][0]["kind"] = "scripted"
    with pytest.raises(LeaderboardError, match="does not agree with models"):
        check(document, "file")


def test_strangers_seats_the_model_at_each_place_among_each_kind(here):
    jobs = cli.plan(["+experiment=strangers", "model=gpt-5.2"])
    tables = {tuple(model.label or model.name for model in job.config.models) for job in jobs}
    assert tables == {
        (*[kind] * place, "gpt-5.2", *[kind] * (4 - place))
        for kind in ("random", "greedy", "ordered", "backoff", "wait")
        for place in range(5)
    }


@pytest.mark.parametrize(
    ("overrides", "error"),
    [
        (["seats=[greedy,gredy]"], "there is no model gredy"),
        (["seats=[greedy]"], "two or more seats"),
        (["seats=greedy,wait"], "seats needs a list"),
        (["seats=[greedy,wait]", "table=n5"], "names 2 seats, and the table has 5"),
        (["seats=[greedy,wait]", "model=random"], "model=random has no seat"),
        (["seats=[gpt-5.2,grok-4.3]", "model.label=x", "dry_run=true"], "roles.P0.label"),
        (["seats=[greedy,optimal]"], "plays a whole table"),
        (["seats=[greedy,mock]"], "mock cannot sit"),
        (["seats=[greedy,wait]", "roles.P2=wait"], "seats are P0 to P1"),
        (["seats=[greedy,wait]", "roles.P0.temperature=hot"], "roles.P0.temperature=hot is wrong"),
        (["seats=[greedy,wait]", "roles.P0.lable=x"], "Did you mean roles.P0.label"),
        (["model=optimal", "table=n10"], "more than 6 seats"),
    ],
)
def test_a_wrong_table_is_refused_before_it_starts(sweep, overrides, error):
    done = sweep(*overrides)
    assert (done.code, results()) == (2, [])
    assert error in " ".join(done.err.split())
