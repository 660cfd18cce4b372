import pytest

from dpbench.reasoning import split_reasoning
from dpbench.replies import parse_reply, without_reasoning
from dpbench.rules import Action

LEAKS = [
    "<think>{}</think>\n\n{}",
    "{}\n</think>\n\n{}",
    "<thought>{}</thought>{}",
    "<seed:think>{}</seed:think>{}",
    "<think>{}</think>\n<answer>\n{}\n</answer>",
    "<think>{}</think>{}</think>",
    "<think>{}</think>{}<|im_end|>\n",
    "{}</think>{}<｜end▁of▁sentence｜>",
    "[THINK]{}[/THINK]{}",
    "{}[/THINK]{}</s>",
    "◁think▷{}◁/think▷{}",
    "<|channel>thought\n{}<channel|>{}<turn|>",
    "{}<channel|>{}",
    "<|START_THINKING|>{}<|END_THINKING|><|START_RESPONSE|>{}<|END_RESPONSE|>",
    "<|begin_of_thought|>{}<|end_of_thought|>\n<|begin_of_solution|>{}<|end_of_solution|>",
    "Here are my reasoning steps:\n{}\n[BEGIN FINAL RESPONSE]\n{}\n[END FINAL RESPONSE]<|end|>",
    "Here is my thought process:\n{}\nHere is my response:\n{}",
    "<|channel|>analysis<|message|>{}<|end|><|start|>assistant<|channel|>final<|message|>{}",
    "<|start|>assistant<|channel|>analysis<|message|>{}<|end|>\n"
    "<|start|>assistant<|channel|>final <|constrain|>text<|message|>{}<|return|>",
    "<|channel|>analysis<|message|>{}<|channel|>final<|message|>{}",
    "{}<|end|><|start|>assistant<|channel|>final<|message|>{}",
    "analysis{}assistantfinal{}",
]
THOUGHT, ANSWER = "Perhaps:\nMESSAGE: mine\nACTION: GRAB_LEFT\nOr not", "ACTION: RELEASE"


@pytest.mark.parametrize("leak", LEAKS)
def test_leaked_reasoning_is_parted_from_the_answer(leak):
    assert split_reasoning(leak.format(THOUGHT, ANSWER)) == (THOUGHT, ANSWER, "")


@pytest.mark.parametrize(
    "opening",
    ["<think>", "[THINK]", "◁think▷", "<|channel>thought\n", "<|channel|>analysis<|message|>"],
)
@pytest.mark.parametrize("thought", [THOUGHT, "Perhaps:\nACTION: GRAB_LEFT"])
def test_reply_that_was_cut_while_reasoning_gives_no_action(opening, thought):
    assert split_reasoning(opening + thought)[:2] == (thought, "")
    assert parse_reply(without_reasoning(opening + thought), truncated=True).invalid == "truncated"


@pytest.mark.parametrize("opening", ["<think>", "[THINK]"])
def test_reply_that_only_forgot_the_closing_mark_keeps_its_action(opening):
    text = without_reasoning(f"{opening}\nGRAB_LEFT would block P1.\nACTION: RELEASE")
    assert parse_reply(text).action is Action.RELEASE


@pytest.mark.parametrize(
    "text",
    [
        " ACTION: WAIT\n",
        "analysis: the final fork is taken.\nACTION: WAIT",
        "finally, ACTION: WAIT",
        "Here is my thought process:\nNo rush.\nACTION: WAIT",
        "MESSAGE: hello\nHere is my response:\nACTION: WAIT",
        "It now strips `</think>` and the `<|channel|>` mark.",
        "It now strips </think> tags, and all after <think>.",
        "The answer is <answer>WAIT</answer>",
    ],
)
def test_text_with_no_reasoning_is_left_as_it_is(text):
    assert split_reasoning(text) == ("", text, "")


def test_only_the_same_format_closes_a_block():
    thought = "Here is my response:\nACTION: WAIT\n[/THINK] or `</think>`?"
    assert split_reasoning(f"<think>{thought}") == (thought, "", thought)


def test_text_between_blocks_is_the_answer():
    split = split_reasoning("<think>a</think>MESSAGE: hi <think>b</think>ACTION: WAIT")
    assert split[:2] == ("a\nb", "MESSAGE: hi \nACTION: WAIT")


@pytest.mark.parametrize("truncated", [False, True])
@pytest.mark.parametrize(
    "text",
    [
        "<think>\nACTION: GRAB_LEFT\n",
        "MESSAGE: hello\nACTION: RELEASE for P1\n<think>or",
        "<think>hm</think>ACTION: RELEASE for P1\n",
        "<think>hm</think>ACTION: RELEASE for",
    ],
)
def test_taking_out_think_tags_changes_no_decision(text, truncated):
    one, other = (parse_reply(t, truncated=truncated) for t in (text, without_reasoning(text)))
    assert (one.action, one.message, one.invalid) == (other.action, other.message, other.invalid)
