"""A user's own function or adapter at the table."""

import sys
import textwrap
import uuid

import pytest

from runner.models.target import load_target, source_digest
from tests.support.sweeps import folders, results

SMALL = ("model=python", "episodes=2", "max_timesteps=2", "philosophers=3")


@pytest.fixture
def module(here):
    name = f"agent_{uuid.uuid4().hex}"

    def write(source):
        (here / f"{name}.py").write_text(textwrap.dedent(source))
        sys.modules.pop(name, None)
        load_target.cache_clear()
        source_digest.cache_clear()
        return name

    return write


@pytest.mark.parametrize(
    ("source", "tokens"),
    [
        ("def agent(system, user): return 'ACTION: GRAB_LEFT'", None),
        ("async def agent(system, user): return 'ACTION: GRAB_LEFT'", None),
        (
            """
            from dpbench.core.types import ModelResponse
            def agent(system, user): return ModelResponse('ACTION: GRAB_LEFT', 7, 3)
            """,
            60,
        ),
        (
            """
            from harness.agent_interface import AdapterResponse, ToolCallAdapter
            class agent(ToolCallAdapter):
                calls = 0
                def generate_with_tools(self, messages, system_prompt, tools):
                    self.calls += 1
                    return AdapterResponse(text='ACTION: GRAB_LEFT')
                def get_usage(self):
                    return {'input_tokens': 7 * self.calls, 'output_tokens': 3 * self.calls}
            """,
            60,
        ),
    ],
)
def test_every_kind_of_target_plays(sweep, module, source, tokens):
    assert sweep(*SMALL, f"model.target={module(source)}:agent").code == 0
    metrics = results()[0]["metrics"]
    assert (metrics["deadlock_rate"], metrics["total_llm_calls"]) == (1, 6)
    assert (metrics["total_tokens"], metrics["total_cost_usd"]) == (tokens, None)


def test_edited_function_is_another_run(sweep, module):
    for action in ("WAIT", "GRAB_LEFT"):
        name = module(f"def agent(system, user): return 'ACTION: {action}'")
        sweep(*SMALL, f"model.target={name}.py:agent")
    assert sorted(result["metrics"]["deadlock_rate"] for result in results()) == [0, 1]


@pytest.mark.parametrize(("asked", "threads"), [((), 3), (("concurrency=6",), 6)])
def test_function_gets_one_thread_a_seat_unless_more_are_asked_for(sweep, module, asked, threads):
    name = module(f"""
        import threading
        together, inside, most = threading.Barrier({threads}), [], []
        def agent(system, user):
            inside.append(1)
            together.wait(30)
            most.append(len(inside))
            together.wait(30)
            inside.pop()
            return 'ACTION: WAIT'
    """)
    assert sweep(*SMALL, f"model.target={name}:agent", *asked).code == 0
    assert max(sys.modules[name].most) == threads


def test_exception_is_an_error_and_not_a_wait(sweep, module, here):
    done = sweep(*SMALL, f"model.target={module('def agent(system, user): 1 / 0')}:agent")
    assert (done.code, results()[0]["status"]) == (1, "error")
    assert "ZeroDivisionError" in done.err
    assert "1 / 0" in next(here.rglob("error.log")).read_text()


def test_lost_connection_in_a_function_is_retried(sweep, module):
    name = module("""
        faults = [ConnectionResetError()]
        def agent(system, user):
            while faults:
                raise faults.pop()
            return 'ACTION: WAIT'
    """)
    assert sweep(*SMALL, f"model.target={name}:agent", "concurrency=1").code == 0


@pytest.mark.parametrize(
    ("target", "said"),
    [
        ("{}:agnet", "Did you mean agent?"),
        ("{}", "package.module:name"),
        ("{}_absent:agent", "could not be imported"),
        ("{}:number", "is a int"),
        ("{}:agent", "must return a string"),
    ],
)
def test_wrong_target_is_a_clear_error(sweep, module, target, said):
    name = module("number = 1\ndef agent(system, user): return {'action': 'WAIT'}")
    done = sweep(*SMALL, f"model.target={target.format(name)}")
    assert done.code == 2
    assert said in done.err


WITH_ARGUMENTS = """
    from harness.agent_interface import AdapterResponse
    keys = set()
    class agent:
        def __init__(self, model, temperature=0.2, api_key=None):
            self.action = model
            keys.add((temperature, api_key))
        def generate_with_tools(self, messages, system_prompt, tools):
            return AdapterResponse(text=f'ACTION: {self.action}')
"""


def test_adapter_gets_its_arguments_and_each_set_is_another_run(sweep, module, here):
    name, key = module(WITH_ARGUMENTS), "sk-not-for-any-file"
    given = ["model.params.temperature=0.5", f"model.params.api_key={key}"]
    done = sweep(*SMALL, f"model.target={name}:agent", "model.params.model=WAIT,GRAB_LEFT", *given)
    assert sorted(result["metrics"]["deadlock_rate"] for result in results()) == [0, 1]
    assert sys.modules[name].keys == {(0.5, key)}
    stored = [path.read_text() for path in here.rglob("outputs/**/*") if path.is_file()]
    assert key not in "".join([done.out, done.err, *stored])


@pytest.mark.parametrize(
    ("given", "said"),
    [
        ((), "missing a required argument: 'model'"),
        (("model.params.model=WAIT", "model.params.heat=1"), "unexpected keyword argument 'heat'"),
    ],
)
def test_arguments_that_do_not_fit_are_refused_before_any_run(sweep, module, given, said):
    done = sweep(*SMALL, f"model.target={module(WITH_ARGUMENTS)}:agent", *given)
    assert (done.code, folders()) == (2, [])
    assert said in done.err
    assert "model.params.NAME=VALUE" in done.err


def test_stored_run_passes_no_text_to_an_adapter_without_consent(sweep, module):
    target = f"model.target={module(WITH_ARGUMENTS)}:agent"
    sweep(*SMALL, target, "model.params.model=WAIT")
    again = (f"rerun={folders()[0]}", "output_dir=again", target)
    assert "adding: model.params.model=WAIT" in sweep(*again).err
    assert sweep(*again, "model.params.model=WAIT").code == 0
