"""Text stays as typed."""

from typing import get_args

import pytest
from pydantic import BaseModel

from runner import teambench
from runner.cli import plan
from runner.config.overrides import parse_axes
from runner.config.text_keys import is_text
from runner.errors import UserError
from runner.job import BENCHMARKS, job_type
from runner.text import read_yaml

WORDS = ["1.10", "010", "1e3", "true", "no", "2026_01_05", "2026-01-05", "0x1F", "12:30", "inf"]
URL = "http://127.0.0.1:1/v1"
SERVER = ["model=litellm", f"model.base_url={URL}"]

pytestmark = pytest.mark.usefixtures("here")


def text_fields(schema, above=()):
    for name, field in schema.model_fields.items():
        kinds = (field.annotation, *get_args(field.annotation))
        if str in kinds and name != "params":
            yield (*above, name)
        for kind in kinds:
            if isinstance(kind, type) and issubclass(kind, BaseModel):
                yield from text_fields(kind, (*above, name))


@pytest.mark.parametrize("benchmark", BENCHMARKS)
def test_every_text_setting_is_read_as_text(benchmark):
    places = list(text_fields(job_type(benchmark).config_type))
    assert ("model", "label") in places
    assert [place for place in places if not is_text(place)] == []


@pytest.mark.parametrize("word", WORDS)
def test_text_stays_as_typed_in_an_override_and_in_yaml(here, word):
    for key in ("model.name", "roles.planner.label", "output_dir", "model", "roles.planner"):
        assert parse_axes([f"{key}={word}"])[key].values == (word,)
    (here / "a.yaml").write_text(f"name: {word}\nteam: {{packages: [{word}]}}")
    assert read_yaml(here / "a.yaml", is_text)[1] == {"name": word, "team": {"packages": [word]}}


@pytest.mark.parametrize(
    ("line", "values"),
    [
        ("model.name=1.10, 1.20", ("1.10", "1.20")),
        ("model.name=choice(1.10,1.1)", ("1.10", "1.1")),
        ("model.name=sort(1.10,1.20,reverse=false)", ("1.10", "1.20")),
        ("model.label=range(2)", (0, 1)),
        ("model.label=null", (None,)),
        ("roles.planner={name:1.10,temperature:1.10}", ({"name": "1.10", "temperature": 1.1},)),
        ("model.accept_endings=[1.10]", (["1.10"],)),
        ("model.params.extra_headers.Version=1.10", ("1.10",)),
        ("model.params.name=1.10", (1.1,)),
        ("seeds=[1,2]", ([1, 2],)),
        ("output_dir=a,b", ("a,b",)),
        ("output_dir=runs, 1.10", ("runs, 1.10",)),
        ("output_dir='a,b'", ("a,b",)),
        ("output_dir=[old]", ("[old]",)),
        ("mlflow_experiment=a,b", ("a,b",)),
    ],
)
def test_override_gives_these_values(line, values):
    (axis,) = parse_axes([line]).values()
    assert axis.values == values


def test_text_reaches_the_job_from_the_command_line():
    jobs = plan([*SERVER, "model.name=1.10,1.20", "model.label=3.10", "output_dir=2026_01_05,b"])
    assert [(j.config.model.name, j.agent, j.config.output_dir) for j in jobs] == [
        ("1.10", "3.10", "2026_01_05,b"),
        ("1.20", "3.10", "2026_01_05,b"),
    ]


def test_text_reaches_the_job_from_files(conf):
    experiment = """
        defaults: [{override /model: "mine"}]
        output_dir: 2026_01_05
        task: S1_hidden_spec
        roles: {planner: {label: 010}}
        hydra:
          sweeper:
            params:
              model.served_as: 2.10
              model.server: 4.10,4.20
              model.max_tokens: null
            exclude: [{model.server: 4.20}]
    """
    model = f"name: &n 1.10\nlabel: no\nbase_url: {URL}\ntemperature: *n\nparams: {{top_p: 0.90}}"
    (job,) = plan(["+experiment=mine"], conf(experiment=experiment, model=model))
    own = job.config.model
    assert (own.name, own.label, own.served_as, own.server) == ("1.10", "no", "2.10", "4.10")
    assert (own.temperature, own.params, own.max_tokens) == (1.1, {"top_p": 0.9}, None)
    assert (job.config.roles.planner.label, job.config.output_dir) == ("010", "2026_01_05")


def test_sweeper_params_on_the_command_line_stay_as_typed(sweep):
    done = sweep("model=random", "+hydra.sweeper.params.model.label=3.10", "episodes=1")
    assert "3.10 (scripted)" in done.out


def test_teambench_command_keeps_text(monkeypatch):
    from runner import cli
    from runner.sweep.report import Report

    jobs = []
    monkeypatch.setattr(cli, "run", lambda lines, _: jobs.extend(plan(lines)) or Report(0))
    words = f"run --model 1.10 --base-url {URL} --tasks S1_hidden_spec --seeds 0 --conditions full"
    teambench.main([*words.split(), "roles.planner.label=3.10", "output_dir=2026_01_05,b"])
    (config,) = (job.config for job in jobs)
    assert (config.model.name, config.roles.planner.label) == ("1.10", "3.10")
    assert config.output_dir == "2026_01_05,b"


@pytest.mark.parametrize(
    "text", ["", "# soon\n", "label: x", "name:", "name: ''", f"name: ' '\nbase_url: {URL}"]
)
def test_model_file_with_no_name_is_an_error(conf, text):
    with pytest.raises(UserError, match=r"needs model\.name=.*\n.*model/mine\.yaml"):
        plan(["model=mine"], conf(model=text))


def test_model_file_with_no_name_is_an_error_wherever_it_is_chosen(conf):
    folders = conf(model="", experiment="defaults:\n  - override /model: mine")
    for lines in (
        ["+experiment=mine"],
        ["task=S1_hidden_spec", "model=mock", "roles.planner=mine"],
    ):
        with pytest.raises(UserError, match=r"needs model\.name="):
            plan(lines, folders)
    assert plan(["model=mine", "model.name=openai/x"], folders)[0].agent == "openai/x"
