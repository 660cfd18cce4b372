"""Release 0.2, against the real dpbench 0.2.1 and against the authors' recordings."""

import csv
import gzip
import json
import re
import sys

import pytest

from dpbench.game import Game
from dpbench.metrics import compute_metrics
from dpbench.prompts import Prompts, variant_of
from dpbench.published import SECOND_RUNS, published_condition, published_figures
from dpbench.recordings import load_recording
from dpbench.rules import Rules
from tests.dpbench.helpers import PUBLISHED, after, needs_published, play, replay
from tests.dpbench.test_original import probe

SIX = (
    *("deadlock_rate", "avg_time_to_deadlock", "avg_throughput", "avg_fairness"),
    *("avg_starvation_count", "message_action_consistency"),
)
TRUE_SEQUENTIAL_DEADLOCKS = {"gemini-2.5-flash": 0.6, "llama-4-maverick": 0.4, "random": 0.1}


@pytest.fixture(scope="module")
def pairs(second_release_python, tmp_path_factory):
    ours, theirs = (
        probe(python, tmp_path_factory.mktemp("second"), "probe_second.py")
        for python in (sys.executable, second_release_python)
    )
    assert (ours["ours"], theirs["ours"]) == (True, False)
    return list(zip(ours["runs"], theirs["runs"], strict=True))


def test_random_games_show_each_seat_the_same_at_every_step(pairs):
    for ours, theirs in pairs:
        assert ours["seen"] == theirs["seen"], ours["table"]
        assert ours["episodes"] == theirs["episodes"]
    assert sum(len(own) for ours, _ in pairs for own in ours["seen"].values()) > 1500


def test_random_games_have_the_same_metrics_but_for_uncounted_deadlocks(pairs):
    for ours, theirs in pairs:
        table = ours["table"]
        counts_deadlocks = "mode" not in table and "deadlock_terminal" not in table
        for key in SIX if counts_deadlocks else SIX[2:5]:
            assert ours["metrics"].get(key) == pytest.approx(theirs["metrics"].get(key)), table


def test_a_log_of_either_package_replays_by_its_own_release(pairs):
    for run in (run for pair in pairs for run in pair if "deadlock_terminal" not in run["table"]):
        recording = load_recording(run["log"])
        assert recording.rules.release == "0.2"
        assert recording.rules.memory_window == run["table"].get("memory_window", 0)
        assert [[e.timesteps, list(e.meals)] for e in replay(recording)] == run["episodes"]


def test_a_lower_seat_eats_with_the_fork_that_an_eater_releases():
    moves = ("LLW", "WRW", "RXW")
    assert after(Rules(3), *moves).meals == (0, 1, 0)
    game = after(Rules(3, release="0.2"), *moves)
    assert game.meals == (1, 1, 0)
    assert [turn.view.left_available for turn in game.turns()] == [True, True, True]


def test_default_release_is_not_stored_and_a_version_names_its_release():
    assert "release" not in Rules().stored()
    assert Rules(release="0.2.1").stored()["release"] == "0.2"
    with pytest.raises(ValueError, match=r"release must be '0\.1' or '0\.2'"):
        Rules(release="0.3")
    with pytest.raises(ValueError, match="tie_break=symmetric"):
        Rules(release="0.2", tie_break="symmetric")


def published_rows():
    with (PUBLISHED / "results.csv").open() as file:
        rows = [row for row in csv.DictReader(file) if row["dpbench_version"] == "0.2.0"]
    return {(row["model"], row["condition_original"]): row for row in rows}


@needs_published
def test_traces_and_logs_give_the_published_metrics_with_the_deadlocks_counted():
    files, rows = [*PUBLISHED.glob("traces-0.2/*"), *PUBLISHED.glob("logs-0.2/*")], published_rows()
    assert len(files) == 19
    for file in files:
        model, condition = file.name.split(".json")[0].split("_", 1)
        recording, row = load_recording(file), rows[model, condition]
        assert published_condition(recording.rules, row["prompt_variant"]) == condition
        metrics = compute_metrics(replay(recording, "recorded"), recording.rules)
        wanted = {key: float(row[key]) if row[key] else None for key in SIX}
        if recording.rules.sequential:
            assert (wanted["deadlock_rate"], wanted.pop("avg_time_to_deadlock")) == (0, None)
            wanted["deadlock_rate"] = TRUE_SEQUENTIAL_DEADLOCKS[model]
        assert {key: metrics[key] for key in wanted} == pytest.approx(wanted, abs=1e-9), file


@needs_published
def test_figures_that_we_quote_are_the_published_ones():
    rows = published_rows()
    assert sorted(rows) == sorted(SECOND_RUNS)
    for (model, condition), row in rows.items():
        if row["mode"] == "sequential":
            row["deadlock_rate"] = TRUE_SEQUENTIAL_DEADLOCKS[model]
        figures = published_figures(model, condition)
        assert {key: figure.value for key, figure in figures.items()} == pytest.approx(
            {key: float(row[key]) for key in figures}, abs=5.1e-4
        )
        assert figures["avg_fairness"].high - figures["avg_fairness"].value == pytest.approx(
            float(row["fairness_ci_half"]), abs=5.1e-4
        )


def templates_of(call):
    """The authors' templates, from the first prompts that they sent to P0."""
    values = {
        "P0": "philosopher_name",
        "hungry": "state",
        "(?<=: )0": "meals_eaten",
        "nothing": "holding_status",
    }
    user = call["user_prompt"]
    for side in ("left", "right"):
        user = user.replace("AVAILABLE", f"{{{side}_fork_status}}", 1)
        user = user.replace("(no message)", f"{{{side}_message}}", 1)
    for text, name in values.items():
        user = re.sub(text, f"{{{name}}}", user, count=1)
    return Prompts(call["system_prompt"].replace("P0", "{philosopher_name}"), user)


@needs_published
@pytest.mark.parametrize(("run", "calls"), [("sim_n5_comm", 990), ("memory_3_with_comm", 850)])
def test_every_prompt_is_the_logged_one(run, calls):
    file = PUBLISHED / f"logs-0.2/gemini-2.5-flash_{run}.jsonl.gz"
    with gzip.open(file, "rt", encoding="utf-8") as log:
        logged = [call for line in log for call in json.loads(line).get("llm_calls", ())]
    recording, prompts, sent = load_recording(file), templates_of(logged[0]), []

    def agent(turn):
        sent.append(prompts.render(turn, recording.rules))
        return recording.decision(turn, "legacy")

    for number in range(recording.episodes):
        play(recording.rules, agent, episode=number)
    assert len(sent) == calls
    assert sent == [(call["system_prompt"], call["user_prompt"]) for call in logged]


@pytest.fixture
def sets(tmp_path):
    """Laid out as the authors' prompts are."""
    files = {
        "default/system.txt": "usual",
        "default/decision.txt": "act",
        "default/system_comm.txt": "usual, talking",
        "default/decision_comm.txt": "act or talk",
        "numbered/system.txt": "seats 0 to {num_philosophers_minus_one}",
        "communication_round.txt": "talk {round_number}/{total_rounds}",
    }
    for name, text in files.items():
        (tmp_path / "sets" / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / "sets" / name).write_text(text)
    return tmp_path / "sets"


def first_prompts(folder, **settings):
    rules = Rules(release="0.2", **settings)
    return Prompts.for_table(folder, rules).render(Game(rules).turns()[0], rules)


def test_parent_folder_and_variants_take_what_they_lack_from_default(sets):
    assert first_prompts(sets) == ("usual", "act")
    assert first_prompts(sets / "numbered") == ("seats 0 to 4", "act")
    for folder in (sets, sets / "default"):
        assert first_prompts(variant_of(str(folder), "numbered")) == ("seats 0 to 4", "act")
    for folder in (sets, sets / "default"):
        talking = first_prompts(folder, communication=True, communication_rounds=3)
        assert talking == ("usual, talking", "talk 1/3")
    with pytest.raises(ValueError, match="prompt_variant=other needs the folder"):
        variant_of(str(sets), "other")


def test_a_link_in_default_is_not_followed(sets, tmp_path):
    (tmp_path / "private").write_text("not for a server")
    (sets / "default/decision.txt").unlink()
    (sets / "default/decision.txt").symlink_to(tmp_path / "private")
    with pytest.raises(ValueError, match=r"decision\.txt is missing"):
        first_prompts(sets / "numbered")


def test_a_transcript_is_read_with_the_metrics_beside_it(tmp_path):
    step = 'Timestep 1:\n\n  [P0] Action: GRAB_LEFT\n       Message: "I grab my left"\n'
    end = "  [P1] Action: GRAB_LEFT\n\nEpisode 0 Result: DEADLOCK at timestep 1\n  Meals: [0, 0]\n"
    file = tmp_path / "transcript.txt"
    file.write_text(f"===\nDPBench Experiment Transcript\n\nEpisode 0\n{step}{end}", newline="\r\n")
    with pytest.raises(ValueError, match=r"beside the run's metrics\.json"):
        load_recording(file)
    table = {"philosophers": 2, "mode": "simultaneous", "communication": True}
    about = {"dpbench_version": "0.2.0", "condition": "comm_rounds_3"}
    (tmp_path / "metrics.json").write_text(json.dumps(table | about))
    recording = load_recording(file)
    metrics = compute_metrics(replay(recording), recording.rules)
    assert (metrics["deadlock_rate"], metrics["message_action_consistency"]) == (1, 100)
    assert recording.rules.communication_rounds == 3
