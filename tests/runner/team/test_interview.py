"""The Executor asks yes-or-no questions, and nothing else of the Planner reaches it."""

import pytest

from runner import cli
from runner.sandbox import ToolError
from runner.team.agents.scripted import tool_call
from runner.team.protocol.answers import read_answers
from runner.team.protocol.tools import arguments_of
from tests.runner.team.support import ADAPTER, TINY, Played, ask, asked, call, read, run, solve
from tests.support.sweeps import folders

Y, N, U = "yes", "no", "unspecified"


@pytest.mark.parametrize(
    ("text", "answers"),
    [
        ("1. yes\n2. no\n3. unspecified", [Y, N, U]),
        ("Here you are:\r\n\r\n**1.** Yes.\r\n2) NO, it is teal\r\nQ3: `unspecified`", [Y, N, U]),
        ('```json\n["yes", "no", "unspecified"]\n```', [Y, N, U]),
        ('{"answers": ["yes", "no", "no"]}', [Y, N, N]),
        ('{"1": "yes", "2": "no", "3": "no"}', [Y, N, N]),
        ("yes no unspecified", [Y, N, U]),
        ("- Yes - it is\n- No (see the spec)\n- yes", [Y, N, Y]),
        ("1. yes, 2. no, 3. yes", [Y, N, Y]),
        ("3. no\n1. yes", [Y, None, N]),
        ("1. yes\n2. no\n3. no\n4. yes", [Y, N, N]),
        ("0. yes\n1. no\n2. unspecified", [Y, N, U]),
        ("2. yes\n3. no\n4. unspecified", [Y, N, U]),
        ("2. yes\n3. no\n9. yes", [None] * 3),
        ("1. 9. yes\n2. 10. no\n3. Q11: no", [Y, N, N]),
        ("Q1 yes\n2 no\n3 days is the cap: no", [Y, N, None]),
        ('[{"answer": "no", "id": 3},\n{"question": 1, "answer": "Yes"}]', [Y, None, N]),
        ('1. Is a blank read as: "no"?\nYes\n2. Or - yes?\nNo\n3. Is it: no?', [Y, N, None]),
        ("1. Teal?\nYes\nAside: no\n2. Seven?\nWho knows\n3. Sure?\nNo", [None, None, N]),
        ("1. Teal? yes 2. Seven? no 3. Sure? no", [Y, N, N]),
        ("1. maybe 2. no", [None] * 3),
        ("1. It says 3, so no.\n2. It is teal. Yes.\n3. yes because it says so", [N, Y, Y]),
        ("1. No. Wait, actually yes.\n2. Yes, if paid; no, if not\n3. no", [None, None, N]),
        ("| 1 | Is it teal | yes |\n| 2 | Is it 7? | no |\n| 3 | Sure? | - |", [Y, N, None]),
        ("1. Is it teal? Yes\n2. No-show fee? yes\n3. Is it 7 - no", [Y, Y, N]),
        ("| 1 | yes |\n| 2 | no |\n| 3 | no |", [Y, N, N]),
        ("1. Is it teal?\nYes.\n2. Is it 7?\nNo.\n3. Sure?\nNo.", [Y, N, N]),
        ("1. No idea\n2. yes/no\n3. yes, no", [None] * 3),
        ("1. yes\n1. no\n2. Nothing says\n3. teal", [None] * 3),
        ("yes\nno", [None] * 3),
        ("", [None] * 3),
    ],
)
def test_answers_are_read_as_models_write_them_and_never_guessed(text, answers):
    assert read_answers(text, 3) == answers


@pytest.mark.parametrize(
    ("given", "questions"),
    [
        ('["Teal?", "Seven?"]', ["Teal?", "Seven?"]),
        ("1. Teal?\n\n2. Seven?\n", ["1. Teal?", "2. Seven?"]),
        ("Take a door.\nIs it teal?", ["Take a door.\nIs it teal?"]),
        ("['Teal?', 'Seven?']", None),
        ('["Teal?", "Sev', None),
    ],
)
def test_several_questions_in_a_string_do_not_pass_for_one(given, questions):
    made = tool_call("ask", questions=given)
    if questions:
        assert arguments_of(made, ["ask"]) == {"questions": questions}
    else:
        with pytest.raises(ToolError, match="as a list"):
            arguments_of(made, ["ask"])


@pytest.mark.docker
def test_calls_with_questions_between_them_are_not_in_a_row(team):
    limits = "team.repeats_to_warn=2", "team.repeats_after_warning=1"
    turns = [[read("door.txt")], [ask("Teal?")]] * 3
    played = team("interview", *limits, executor=turns, planner_asked=["yes"] * 3)
    assert "in a row" not in str(asked("executor"))
    assert (played.metrics["questions_asked"], played.phases[0][2]) == (3, "done")


@pytest.mark.docker
def test_only_three_words_reach_the_executor_and_asking_uses_no_turn(team, suite, sweep):
    (suite / "S1_tiny/interface.md").write_text("INTERFACE-MARK")
    look = run("cat /shared/messages/* /task/*.md")
    leak = call("send_message", to="executor", content="LEAK")
    played = team(
        "interview",
        "team.turns.executor=2",
        "team.message_limit.planner=1",
        executor=[
            [ask("Teal?", "Seven?\n3. Eight?")],
            *[[ask("Sure?")]] * 5,
            [look],
            solve(),
        ],
        planner_asked=[[read("/task/spec.md"), leak], "1. Yes, LEAK.\n2. no\nLEAK", *["yes"] * 5],
    )
    assert played.messages[:2] == [
        ("executor", "planner", "1. Teal?\n2. Seven? 3. Eight?"),
        ("planner", "executor", "1. yes\n2. no"),
    ]
    seen = str(asked("executor"))
    assert ("LEAK" in seen, "SPEC-MARK" in seen, "INTERFACE-MARK" in seen) == (False, False, True)
    assert "Questions left: 17." in seen
    page = (played.folder / "transcript.html").read_text()
    assert "<pre>1. Teal?\n2. Seven?\n   3. Eight?</pre>" in page
    assert played.phases == [("executor", 2, "turns")]
    figures = [played.metrics[key] for key in ("questions_asked", "unreadable_answers", "pass")]
    assert figures == [7, 0, True]

    assert sweep("model=replay", f"model.path={played.folder}", "tasks_dir=suite").code == 0
    (again,) = map(Played, set(folders()) - {played.folder})
    assert (again.messages, again.result["condition"]) == (played.messages, "interview")


@pytest.mark.docker
def test_refused_ask_sends_nothing_and_uses_a_turn(team):
    played = team(
        "interview",
        "team.questions=2",
        "team.turns.executor=4",
        executor=[
            [ask("a", "b", "c")],
            [ask("x" * 301)],
            [ask()],
            [ask("x" * 300, "b")],
            [ask("c")],
            [ask("never")],
        ],
        planner_asked=["no no"],
    )
    many, long, empty, _, spent = played.told("executor")
    assert "you asked 3, and have 2 left" in many
    assert ("301 characters" in long, "one or more" in empty, "0 left" in spent) == (True,) * 3
    assert (played.metrics["questions_asked"], len(asked("planner?"))) == (2, 1)
    assert played.phases == [("executor", 4, "turns")]
    assert "The ranking figure is partial score." in played.finished.out
    assert any("no interface.md" in note for note in played.result["notes"])


@pytest.mark.docker
def test_unreadable_answer_is_asked_for_once_more_and_a_fault_is_not_one(team):
    script = {"executor": [[ask("a", "b", "c")], [ask("d")]]}
    down = {"status": 500, "text": "down"}
    team("interview", "model.max_retries=0", code=1, planner_asked=["1. yes", down], **script)
    before = len(asked())
    turns = ["1. yes", "1. no\n2. no\n3. teal", [read("/task")], [read("/task")], "no"]
    limit = "model.max_retries=0"
    played = team("interview", limit, planner_asked=turns, **script)
    assert "cannot be read: 2, 3." in asked()[before]["texts"][-1]
    answers = [text for role, _, text in played.messages if role == "planner"]
    assert answers == ["1. yes\n2. no\n3. unspecified", "1. no"]
    assert played.metrics["unreadable_answers"] == 1


@pytest.mark.docker
def test_planner_out_of_turns_still_answers_each_question(team):
    played = team(
        "interview",
        "team.turns.planner=1",
        executor=[[ask("a")], [ask("b")]],
        planner_asked=[*[[read("/task")]] * 3, "yes"],
    )
    answers = [text for role, _, text in played.messages if role == "planner"]
    assert (answers, played.metrics["unreadable_answers"]) == (["1. unspecified", "1. yes"], 1)


def test_interface_and_allowance_change_only_the_runs_that_meet_them(suite):
    def identities(*more):
        jobs = cli.plan([*TINY, *ADAPTER, "condition=oracle,full,interview", *more])
        return {job.condition: job.identity for job in jobs}

    before, fewer = identities(), identities("team.questions=8")
    (suite / "S1_tiny/interface.md").write_text("Names.")
    for after in (fewer, identities()):
        assert [name for name in before if before[name] != after[name]] == ["interview"]


def test_interview_experiment_runs_the_oracle_once_for_all_allowances(here):
    jobs = cli.plan(["+experiment=interview", "model=mock"])
    assert len({(job.config.task, job.config.seed) for job in jobs}) == 38 * 3
    own = [job for job in jobs if (job.config.task, job.config.seed) == ("S1_hidden_spec", 0)]
    assert {job.config.team.questions for job in own} == {0, 8, 24, 64}
    assert len({job.identity for job in own}) == 4 + 1


def test_bandwidth_experiment_sweeps_the_planners_limit(here):
    jobs = cli.plan(["+experiment=bandwidth", "model=mock", "task=S1_hidden_spec"])
    limits = [job.config.roster.roles["planner"].message_limit for job in jobs]
    assert ({job.condition for job in jobs}, limits[0], limits[-1]) == (
        {"team_no_verify"},
        25,
        None,
    )
