"""What a submission says of its models' settings, and which runs it therefore pools."""

import pytest

from leaderboard import role_effects
from leaderboard.export.sent import as_sent
from leaderboard.loading import tell_apart
from leaderboard.submissions import submissions
from leaderboard.views.wording import protocol_statement, settings_statement
from tests.leaderboard.synthetic import Team, model

ASKED = {"temperature": 0.2, "max_tokens": 8192, "seed": "derived for each call"}
CAPPED = model("alpha", max_tokens="auto")


def played(team, *requests, condition="oracle", task=0, **by_seat):
    result = team.add(task, condition).result
    seats = result["provenance"]["agents"]
    result["provenance"]["sent_by_seat"] = dict.fromkeys(seats, requests or [ASKED]) | by_seat
    return team


def exported(*teams):
    return list(submissions([run for team in teams for run in team.runs]))


@pytest.mark.parametrize(
    "request_",
    [
        {"temperature": 0.2, "max_completion_tokens": 8192, "seed": 1, "top_p": 0.9},
        {"generationConfig": {"temperature": 0.2, "maxOutputTokens": 8192, "seed": 1, "topP": 0.9}},
        {"options": {"temperature": 0.2, "num_predict": 8192, "seed": 1, "top_p": 0.9}},
        {"inferenceConfig": {"temperature": 0.2, "maxTokens": 8192, "topP": 0.9}, "seed": 1},
        {"temperature": 0.2, "max_output_tokens": 8192, "extra_body": {"random_seed": 1}, "p": 0.9},
    ],
)
def test_every_providers_names_give_the_same_settings(request_):
    assert as_sent(model("alpha", params={"top_p": 0.9}), [request_]) == {
        "temperature": 0.2,
        "max_tokens": 8192,
        "reasoning_effort": None,
        "params": {"top_p": 0.9},
        "seed_sent": True,
        "not_sent": [],
        "varied": [],
    }


@pytest.mark.parametrize(
    ("request_", "effort"),
    [
        ({"reasoning_effort": "high"}, "high"),
        ({"reasoning": {"effort": "medium"}}, "medium"),
        ({"thinking": {"type": "enabled", "budget_tokens": 4096}}, "high"),
        ({"generationConfig": {"thinkingConfig": {"thinkingLevel": "LOW"}}}, "low"),
        ({}, None),
    ],
)
def test_reasoning_effort_is_the_one_that_was_sent(request_, effort):
    sent = as_sent(model("alpha", reasoning_effort="high"), [ASKED | request_])
    assert (sent["reasoning_effort"], sent["not_sent"]) == (
        effort,
        ["reasoning_effort"] * (not effort),
    )


def test_a_namesake_inside_another_setting_is_not_the_setting():
    request = {"reasoning": {"max_tokens": 50}, "metadata": {"seed": 1, "temperature": 0}}
    sent = as_sent(model("alpha", params={"top_p": 0.9}), [request])
    assert sent["not_sent"] == ["max_tokens", "seed", "temperature", "top_p"]


@pytest.mark.parametrize(
    ("requests", "stated"),
    [
        ([{"max_tokens": 8192, "seed": 1}], {"temperature": None, "not_sent": ["temperature"]}),
        ([{"max_tokens": 8192, "temperature": 0.2}], {"seed_sent": False, "not_sent": ["seed"]}),
        ([{"temperature": 0.2, "seed": 1}], {"max_tokens": None, "not_sent": ["max_tokens"]}),
        ([ASKED | {"temperature": 1}], {"temperature": 1, "not_sent": []}),
        (
            [ASKED, {"max_tokens": 8192, "seed": 1}],
            {"temperature": None, "varied": ["temperature"]},
        ),
    ],
)
def test_an_export_states_what_was_sent_and_splits_on_it(requests, stated):
    other, usual = (e for _, e in exported(played(Team()), played(Team(), *requests, task=1)))
    assert (usual.models["executor"]["temperature"], len(usual.runs)) == (0.2, 1)
    for described in other.models.values():
        assert stated.items() <= described.items()
        assert described["identity"] != usual.models["executor"]["identity"]


def test_each_seat_has_its_own_settings_and_a_solo_run_serves_both_teams():
    team = played(played(Team(("p", "e", "v"))), condition="full")
    played(team, condition="full", task=1, planner=[{"max_tokens": 8192}])
    refused, usual = (entry for _, entry in exported(team))
    assert [m["temperature"] for m in refused.models.values()] == [None, 0.2, 0.2]
    assert sorted(refused.runs.condition) == sorted(usual.runs.condition) == ["full", "oracle"]
    assert "changes temperature" in protocol_statement(refused)
    assert "not sent: seed, temperature" in settings_statement(refused.models["planner"])


def test_a_run_in_error_is_counted_with_the_runs_that_show_what_was_sent():
    team = played(Team(), {"max_tokens": 8192})
    team.add(1, "oracle", met=None)
    entry = team.submission.entry
    assert (entry.errors, entry.models["executor"]["temperature"]) == (1, None)


def test_the_limit_of_a_call_splits_nothing():
    team = Team(CAPPED)
    for task, limits in enumerate(([8192], [16384], [8192, 3000])):
        played(team, *(ASKED | {"max_tokens": limit} for limit in limits), task=task)
    described = team.submission.entry.models["executor"]
    stated = [described[key] for key in ("max_tokens", "max_tokens_cap", "max_tokens_sent")]
    assert stated == [8192, 32768, [3000, 16384]]
    assert "raised up to 32,768" in settings_statement(described)


def test_the_cap_splits_and_names_the_entries():
    lower = model("alpha", max_tokens="auto", max_tokens_cap=10000)
    teams = [played(Team(roles), condition="full") for roles in ("alpha", CAPPED, lower)]
    entries = tell_apart(entry for _, entry in exported(*teams))
    assert [entry.qualifier for entry in entries] == [
        f"max_tokens_cap={cap}" for cap in (10000, 32768, None)
    ]
    assert ["max_tokens_cap" in protocol_statement(e) for e in entries] == [True, True, False]


def test_a_cap_in_one_seat_is_that_seats_effect():
    teams = [played(Team((p, "e", "v")), condition="full") for p in ("alpha", CAPPED)]
    assert set(role_effects([entry for _, entry in exported(*teams)]).role) == {"planner"}


def test_served_as_is_the_title_and_splits():
    asked = {"name": "xai/grok-4-1-fast-reasoning", "label": "grok-4.1"}
    teams = [played(Team(model(**asked, served_as=name))) for name in (None, "grok-4.3")]
    served, plain = (entry for _, entry in exported(*teams))
    assert (served.name, plain.name) == ("grok-4.3", "grok-4.1")
    assert served.models["executor"]["name"] == asked["name"]


def test_a_corrected_label_or_price_splits_nothing_and_the_newest_shows():
    before, after = (
        Team(model("alpha", label="alhpa")),
        Team(model("alpha", label="Alpha"), price=1),
    )
    stale = before.add(0)
    before.add(1)
    after.add(0, run_id=stale.result["run_id"])
    [(_, entry)] = exported(before, after)
    assert (entry.name, sorted(entry.runs.cost_usd)) == ("Alpha", [0.18, 18])


def test_labels_that_tell_two_caps_apart_stay_with_their_runs():
    teams = Team(model("alpha", label="fixed")), Team(CAPPED | {"label": "roomy"})
    found = {
        e.name: e.models["executor"]["max_tokens_cap"] for _, e in exported(*map(played, teams))
    }
    assert found == {"fixed": None, "roomy": 32768}
