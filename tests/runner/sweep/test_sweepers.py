"""Hydra's other sweepers, and its callbacks."""

import pickle
import statistics
from pathlib import Path

import pytest
import yaml
from hydra.experimental.callback import Callback

from runner.config.seeds import HOLDOUT_SECRET, seed_value
from tests.support.server import failure
from tests.support.sweeps import behaviour, folders, results

SMALL = ("episodes=1", "max_timesteps=2", "philosophers=2")
BASIC = ("hydra/sweeper=basic", "hydra.sweep.dir=search")
OPTUNA = ("hydra/sweeper=optuna", "hydra.sweep.dir=search")
PRICE = ("model.price_in=0", "model.price_out=100", "model.max_tokens=10")  # $0.001 a call.
PICKLING = "+hydra.callbacks.a._target_=hydra.experimental.callbacks.PickleJobInfoCallback"
RECORDER = f"+hydra.callbacks.recorder._target_={__name__}.Recorder"


class Recorder(Callback):
    events = None

    def on_run_start(self, config, **_):
        self.events.append(("run_start", config.seed))

    def on_run_end(self, config, job_return, **_):
        self.events.append(("run_end", job_return.status.name))

    def on_multirun_start(self, config, **_):
        self.events.append(("multirun_start",))

    def on_multirun_end(self, config, **_):
        self.events.append(("multirun_end",))

    def on_job_start(self, config, **_):
        is_finished = Path(config.hydra.runtime.output_dir, "result.json").exists()
        self.events.append(("start", config.seed, is_finished))

    def on_job_end(self, config, job_return, **_):
        self.events.append(("end", config.seed, job_return.status.name))


@pytest.fixture
def events(monkeypatch):
    monkeypatch.setattr(Recorder, "events", [])
    return Recorder.events


def best():
    return yaml.safe_load(Path("search/optimization_results.yaml").read_text())


def test_basic_sweeper_gives_the_runs_of_ours_and_reuses_them(sweep, serve):
    server = serve()
    command = (*server.model, *SMALL, "condition=sim_c,seq_nc", "model.label=1.10", "seed=0,1")
    assert "4 jobs: 4 ran" in sweep(*command, *BASIC, "hydra.sweeper.max_batch_size=3").out
    sweep(*command, "output_dir=ours")
    assert [f.name for f in folders()] == [f.name for f in folders("ours")]
    assert list(map(behaviour, results())) == list(map(behaviour, results("ours")))
    server.calls = []
    assert "4 skipped" in sweep(*command, *BASIC, "hydra/launcher=basic").out
    assert server.calls == []


def test_basic_sweeper_sweeps_experiments_and_their_params_with_text_as_typed(sweep, here):
    (here / "experiment").mkdir()
    (here / "experiment/mine.yaml").write_text("hydra: {sweeper: {params: {seed: '4,5'}}}")
    assert sweep("-cd", ".", "+experiment=mine,seq3c", "model=wait", *BASIC, *SMALL).code == 0
    assert sorted(result["config"]["seed"] for result in results()) == [0, 4, 5]
    sweep("model=wait", "model.label=1.10,1.20", "output_dir=${model.label}", *BASIC, *SMALL)
    assert results("1.10")[0]["agent"] == "1.10 (scripted)"


@pytest.mark.parametrize(
    ("objective", "pick"), [("avg_throughput", max), ("deadlock_rate", min)], ids=str
)
def test_optuna_searches_in_the_metrics_direction_on_the_mean_of_the_seeds(sweep, objective, pick):
    space = ("model=greedy,ordered,random", "episodes=2", "seeds=public")
    done = sweep(*space, *OPTUNA, f"objective={objective}", "hydra.sweeper.n_trials=10")
    assert (done.code, "9 jobs: 9 ran" in done.out, "best_params" in done.out) == (0, True, True)
    means = {
        name: statistics.fmean(
            r["metrics"][objective] for r in results() if r["config"]["model"]["name"] == name
        )
        for name in ("greedy", "ordered", "random")
    }
    assert len(set(means.values())) > 1
    assert best()["best_value"] == pytest.approx(pick(means.values()))
    assert means[best()["best_params"]["model"]] == pick(means.values())


def test_optuna_keeps_the_users_direction_and_takes_several_objectives(sweep):
    space = ("model=greedy,ordered", "episodes=1", *OPTUNA, "hydra.sweeper.n_trials=6")
    sweep(*space, "objective=deadlock_rate", "hydra.sweeper.direction=maximize")
    assert best()["best_params"] == {"model": "greedy"}
    sweep(*space, "objective=[deadlock_rate,avg_throughput]")
    assert {one["params"]["model"] for one in best()["solutions"]} == {"ordered"}


@pytest.mark.parametrize(
    "sweeper",
    [
        (*BASIC, "hydra.sweeper.max_batch_size=1", "model.temperature=range(0,1,0.25)"),
        (*OPTUNA, "hydra.sweeper.n_trials=4", "model.temperature=interval(0,1)"),
        (
            *BASIC,
            "hydra.sweeper.max_batch_size=2",
            "seed=range(4)",
            "hydra/launcher=submitit_local",
            "workers=1",
        ),
    ],
    ids=["basic", "optuna", "submitit"],
)
def test_budget_is_a_ceiling_for_all_trials_and_all_starts(sweep, serve, sweeper):
    server = serve(lambda _: "ACTION: WAIT")
    command = (*server.model, *SMALL, *PRICE, *sweeper, "objective=avg_throughput")
    for _ in range(1 if "workers=1" in sweeper else 2):
        done = sweep(*command, "budget_usd=0.01")
        assert (done.code, "the budget is spent" in done.err, len(server.calls)) == (2, True, 10)
    if "workers=1" not in sweeper:
        assert sweep(*command, "budget_usd=0.016").code == 0
        assert len(server.calls) == 16


def test_trial_in_error_gets_no_score(sweep, serve):
    server = serve(lambda call: failure(500) if call.body["temperature"] else "ACTION: WAIT")
    space = (*server.model, *SMALL, "model.max_retries=0", "model.temperature=0,1", *OPTUNA)
    command = (*space, "objective=deadlock_rate", "hydra.sweeper.n_trials=6")
    done = sweep(*command)
    assert (done.code, "A job in error has no score" in done.err) == (1, True)
    assert not Path("search/optimization_results.yaml").exists()
    sweep(*command, "hydra.sweeper.max_failure_rate=1")
    assert best()["best_params"] == {"model.temperature": 0}


@pytest.mark.parametrize(
    "how",
    [BASIC, (*OPTUNA, "hydra.sweeper.n_trials=2"), ("hydra/launcher=submitit_local", "workers=1")],
    ids=["basic", "optuna", "submitit"],
)
def test_no_key_and_no_held_out_seed_reaches_hydras_files(sweep, serve, here, monkeypatch, how):
    monkeypatch.setenv(HOLDOUT_SECRET, "s" * 32)
    experiment = here / "conf/experiment/mine.yaml"
    experiment.parent.mkdir(parents=True)
    experiment.write_text(
        "model: {params: {extra_headers: {X-One: hush-in-a-file}}}\n"
        "hydra: {sweeper: {params: {model.params.extra_headers.X-Two: hush-in-params}}}"
    )
    server = serve()
    lines = (*server.model, *SMALL, "seed=holdout-0,holdout-1", "model.api_key=hush-on-the-line")
    lines += ("+hydra.sweeper.params.model.params.extra_headers.X-Three=hush-typed-param",)
    done = sweep(
        "-cd", "conf", "+experiment=mine", *lines, *how, PICKLING, "objective=deadlock_rate"
    )
    assert done.code == 0, done.err
    assert str(server.calls[0].headers).count("hush-") == 4
    assert (
        pickle.loads((folders()[0] / ".hydra/config.pickle").read_bytes()).seed[:-1] == "holdout-"
    )
    experiment.unlink()
    secrets = [b"hush-", *(str(seed_value(f"holdout-{n}")).encode() for n in (0, 1))]
    files = [path for path in here.rglob("*") if path.is_file()]
    assert [path for path in files if any(one in path.read_bytes() for one in secrets)] == []


@pytest.mark.parametrize(
    ("lines", "said"),
    [
        (OPTUNA, "needs objective=METRIC"),
        ((*OPTUNA, "objective=deadlock_rate", "fresh=true"), "needs all jobs at once"),
        ((*OPTUNA, "objective=deadlock_rate", "dry_run=true"), "cannot know which trials"),
        ((*OPTUNA, "objective=deadlock_rate", "philosophers=interval(1,4)"), "philosophers=1"),
        ((*OPTUNA, "objective=deadlock_rate", "budget_usd=1,2"), "belongs to the whole sweep"),
        ((*BASIC, "hydra.sweeper.max_batch_size=1", "episodes=1,0"), "episodes=0 is wrong"),
        ((*BASIC, "model.params.extra_headers.A=one,two"), "may hold a key"),
        ((*BASIC, "+experiment=dpbench_paper"), "Only the default sweeper has `exclude`"),
        ((*OPTUNA, "hydra.sweeper.storage=sqlite:///a.db"), "cannot work"),
        ((*BASIC, "episodes=interval(1,2)"), "only a search"),
    ],
)
def test_what_a_sweeper_cannot_do_is_refused_before_any_job(sweep, here, lines, said):
    done = sweep("model=random", *lines)
    assert (done.code, said in done.err) == (2, True), done.err
    assert list(here.iterdir()) == []


@pytest.mark.parametrize(
    "how", [(), BASIC, ("hydra/launcher=submitit_local", "workers=1")], ids=str
)
def test_callbacks_are_called_once_for_each_job(sweep, events, how):
    command = ("model=wait", *SMALL, RECORDER, *how)
    sweep("model=wait", *SMALL, "seed=0")
    sweep(*command, "seed=0,1,2")
    assert (events[0], events[-1]) == (("multirun_start",), ("multirun_end",))
    assert sorted(events[1:-1]) == [
        *(("end", seed, "COMPLETED") for seed in range(3)),
        *(("start", seed, seed == 0) for seed in range(3)),
    ]


def test_basic_launcher_runs_one_job_after_another(sweep, serve):
    sweep(*serve(latency=0.01).model, *SMALL, "seed=0,1,2", "hydra/launcher=basic", PICKLING)
    returned = [pickle.loads((f / ".hydra/job_return.pickle").read_bytes()) for f in folders()]
    assert [one.return_value for one in returned] == [result["metrics"] for result in results()]
    assert ["seed=1" in one.overrides for one in returned] == [False, True, False]


def test_single_job_is_a_run_and_its_failure_reaches_the_callbacks(sweep, serve, events):
    command = (*serve(lambda _: failure(500)).model, *SMALL, "model.max_retries=0", RECORDER)
    sweep(*command)
    assert events == [
        ("run_start", 0),
        ("start", 0, False),
        ("end", 0, "FAILED"),
        ("run_end", "FAILED"),
    ]
    sweep(*command, "--multirun")
    assert events[-1] == ("multirun_end",)


def test_job_that_a_stop_cuts_short_still_ends_for_the_callbacks(sweep, serve, events):
    sweep(*serve().model, *SMALL, *PRICE, "budget_usd=0.001", RECORDER, "-m")
    assert events[1:] == [("start", 0, False), ("end", 0, "FAILED"), ("multirun_end",)]
