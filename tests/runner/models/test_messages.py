"""Assistant messages as real servers are reported to send them."""

import copy
import json

import pytest

from runner.models import Reply, Request
from runner.models.replies.messages import has_reasoning, mended, read_message, reasoning_of
from runner.team.agents.replies import says_done
from runner.team.protocol.tools import TOOLS
from tests.dpbench.test_reasoning import LEAKS

TABLE = Request([])
TEXT = Request([{"role": "user", "content": "<tool_result>\nold\n</tool_result>"}], [], None, "c")
NATIVE = Request([], list(TOOLS.values()), conversation="c")
ARGUMENTS = {"path": "a.txt", "content": "x"}
JSON = json.dumps(ARGUMENTS)
WRITE = [("write", ARGUMENTS)]
BARE = json.dumps({"name": "write", "arguments": ARGUMENTS})
CALL = f"<tool_call>{BARE}</tool_call>"
DRAFT = '<tool_call>{"name": "run", "arguments": {"cmd": "rm a.txt"}}</tool_call>'
PAIRS = "<arg_key>path</arg_key><arg_value>a.txt</arg_value>\n"
PAIRS += "<arg_key>content</arg_key>\n<arg_value>x</arg_value>"


def made(reply):
    return [(call["name"], json.loads(call["arguments"])) for call in reply.tool_calls]


def said(content, request=TEXT, **fields):
    return read_message({"role": "assistant", "content": content, **fields}, request)


def called(name="write", arguments=JSON, id_="a", content=None, request=NATIVE):
    call = {"id": id_, "type": "function", "function": {"name": name, "arguments": arguments}}
    return said(content, request, tool_calls=[call])


@pytest.mark.parametrize(
    "name",
    [
        "write<|channel|>commentary",
        "write<|end|><|start|>assistant<|channel|>commentary",
        "write <|constrain|>json",
        "write json",
        "writejson",
        "writecommentary",
        "assistant<|channel|>commentary to=functions.write",
        "functions.write",
        "functions.write:0",
        "default_api.write",
        "default_api:write",
        " write\n",
        "write</arg_value>",
        "<tool_call>write",
        "[TOOL_CALLS]write",
        "<function=write>",
        '"write"',
        "write()",
        "Write",
        "WRITE",
        "writewrite",
    ],
)
@pytest.mark.parametrize("request_", [NATIVE, TEXT])
def test_damaged_name_is_mended(name, request_):
    assert made(called(name, request=request_)) == WRITE


@pytest.mark.parametrize(
    "name",
    [
        *("write_file", "rewrite", "writeJson", "Bash", "", "browser.write"),
        *("read write", "read, write", "assistant<|channel|>commentary"),
    ],
)
def test_name_that_is_not_plain_is_not_guessed(name):
    assert called(name).tool_calls[0]["name"] not in TOOLS


@pytest.mark.parametrize("name", ["sendMessage", "send-message", "send_message<|channel|>json"])
def test_name_of_two_words_is_mended(name):
    assert called(name).tool_calls[0]["name"] == "send_message"


@pytest.mark.parametrize(
    "name", [f"write{PAIRS}", f"write {JSON}", "write(path='a.txt',content='x')"]
)
def test_whole_call_in_the_name_is_read(name):
    assert made(called(name, "{}")) == WRITE


def test_missing_name_is_taken_from_an_id_that_holds_it():
    assert made(called(None, id_="functions.write:3")) == WRITE


@pytest.mark.parametrize(
    "arguments",
    [
        ARGUMENTS,
        [ARGUMENTS],
        f"[{JSON}]",
        json.dumps(JSON),
        json.dumps(json.dumps(JSON)),
        json.dumps(JSON)[1:-1],
        f"```json\n{JSON}\n```",
        f"{JSON}<|call|>",
        f"<|constrain|>json<|message|>{JSON}",
        f"{JSON}\n</tool_call>",
        f"{JSON}}}",
        f"{{}}{JSON}",
        f"{JSON}{{}}",
        JSON * 2,
        repr(ARGUMENTS),
        '{"path": "a.txt", "content": "x",}',
        '{" path": "a.txt", "content ": "x"}',
        '{path:<|"|>a.txt<|"|>,content:<|"|>x<|"|>}',
        BARE,
        json.dumps({"arguments": JSON}),
        PAIRS,
    ],
)
def test_arguments_are_read_in_any_plain_encoding(arguments):
    assert made(called(arguments=arguments)) == WRITE


@pytest.mark.parametrize(
    "arguments",
    [
        '{"path": "a.txt", "content": "cut o',
        '{"path": "a.txt", "content": "x"',
        '{"path": "a.txt", "content": "say "hi""}',
        '{"path": "a.txt"}{"path": "b.txt"}',
        f"[{JSON}, {JSON}]",
        f"{JSON} or perhaps not",
        "a.txt",
        "",
        '{ "path":"é",\n"content": "```{\'a\': 1,}</think>"}',
        json.dumps({"path": "a.json", "content": JSON}),
        pytest.param("[" * 100_000, id="deep"),
    ],
)
def test_sound_cut_or_ambiguous_arguments_stay_as_they_are(arguments):
    assert called(arguments=arguments).tool_calls[0]["arguments"] == arguments


@pytest.mark.parametrize(
    "fields",
    [
        {"function_call": {"name": "write", "arguments": JSON}},
        {"tool_calls": [{"name": "write", "arguments": ARGUMENTS}]},
        {"tool_calls": {"function": {"name": "write", "arguments": JSON}}},
    ],
)
def test_call_in_another_shape_is_read(fields):
    assert made(said(None, NATIVE, **fields)) == WRITE


MARKED = [
    CALL,
    f"<tool_call>\n```json\n{BARE}\n```\n</tool_call>",
    f"<tool_call>{BARE[:-1]}</tool_call>",
    f"<tool_call>{BARE}}}</tool_call>",
    f"<tool_call>[{BARE}]</tool_call>",
    f"<tool_call>{json.loads(BARE)!r}</tool_call>",
    '<tool_call>{"name": "functions.write", "path": "a.txt", "content": "x"}</tool_call>',
    "<tool_call><function=write><parameter=path>a.txt</parameter>"
    "<parameter=content>x</parameter></function></tool_call>",
    "<tool_call>\n<function=write>\n<parameter=path>\na.txt\n</parameter>\n"
    "<parameter=content>\nx\n</parameter>\n</function>\n</tool_call>",
    "<function=write>\n<parameter=path>\na.txt\n<parameter=content>\nx\n</parameter>\n</function>",
    "<tool_call><function=write><parameter=path>a.txt<parameter=content>x</function></tool_call>",
    f"<function=write>{JSON}</function>",
    f"<tool_call>write\n{PAIRS}\n</tool_call>",
    f"<tool_call>write{JSON}</tool_call>",
    '<minimax:tool_call>\n<invoke name="write">\n<parameter name="path">a.txt</parameter>\n'
    '<parameter name="content">x</parameter>\n</invoke>\n</minimax:tool_call>',
    '<｜DSML｜tool_calls>\n<｜DSML｜invoke name="write">\n'
    '<｜DSML｜parameter name="path" string="true">a.txt</｜DSML｜parameter>\n'
    '<｜DSML｜parameter name="content" string="true">x</｜DSML｜parameter>\n'
    "</｜DSML｜invoke>\n</｜DSML｜tool_calls>",
    "<｜tool▁calls▁begin｜><｜tool▁call▁begin｜>function<｜tool▁sep｜>write\n"
    f"```json\n{JSON}\n```<｜tool▁call▁end｜><｜tool▁calls▁end｜>",
    f"<｜tool▁call▁begin｜>write<｜tool▁sep｜>{JSON}<｜tool▁call▁end｜>",
    "<|tool_calls_section_begin|><|tool_call_begin|>functions.write:0"
    f"<|tool_call_argument_begin|>{JSON}<|tool_call_end|><|tool_calls_section_end|>",
    f"[TOOL_CALLS]write[ARGS]{JSON}",
    f"[TOOL_CALLS][{BARE}]",
    f"<|python_tag|>{BARE}",
    '<|tool_call>call:write{path:<|"|>a.txt<|"|>,content:<|"|>x<|"|>}<tool_call|>',
    "```tool_code\nwrite(path='a.txt', content='x')\n```",
]
UNMARKED = [
    BARE,
    f"```json\n{BARE}\n```",
    json.dumps({"type": "function", "function": {"name": "write", "arguments": JSON}}),
]


@pytest.mark.parametrize("written", MARKED + UNMARKED)
def test_written_calls_are_read_in_each_models_own_form(written):
    reply = said(f"So:\n{written}\n{written}\nDONE")
    assert (made(reply), reply.text.split()) == (WRITE * 2, ["So:", "DONE"])


@pytest.mark.parametrize("written", [*MARKED, *UNMARKED, '[write(path="a.txt", content="x")]'])
def test_call_that_the_servers_parser_missed_is_made(written):
    reply = said(written, NATIVE)
    assert (made(reply), reply.text) == (WRITE, "")


@pytest.mark.parametrize(
    ("text", "request_"),
    [
        (f"An example:\n```json\n{BARE}\n```", NATIVE),
        (f"An example:\n```xml\n{CALL}\n```", NATIVE),
        (CALL.replace("write", "get_weather"), NATIVE),
        (f"I could send {BARE} later.", TEXT),
        (f"I could send `{CALL}` later.", TEXT),
        ("I need no `<tool_call>` now.\nDONE", TEXT),
        ('```json\n{"name": "Ada"}\n```', TEXT),
        ('My case:\n{"name": "small", "input": "3"}', TEXT),
        (json.dumps(TOOLS["write"]), TEXT),
        (CALL, TABLE),
    ],
)
def test_call_that_is_only_shown_is_not_made(text, request_):
    reply = said(text, request_)
    assert (reply.tool_calls, reply.text) == ([], text)


@pytest.mark.parametrize("request_", [NATIVE, TEXT])
def test_call_both_in_the_text_and_beside_it_is_made_once(request_):
    assert made(called(content=CALL, request=request_)) == WRITE


@pytest.mark.parametrize(
    "text",
    [
        "<tool_call>",
        '<tool_call>{"name": "write", "arguments": {"content": "\nDONE\ncut o',
        "<tool_call><function=write><parameter=path>a</parameter><parameter=content>\nDONE\ncut o",
        "<tool_call>write<arg_key>path</arg_key><arg_value>a.t",
    ],
)
def test_written_call_that_was_cut_off_is_unreadable(text):
    reply = said(text)
    assert ([call["name"] for call in reply.tool_calls], reply.text) == ([""], "")


@pytest.mark.parametrize(
    "content",
    [
        "  indented\n\n",
        '{"a": 1}',
        "a < b &amp; c",
        "a</think>\n<think>\nDONE",
        "<tool_result>x</tool_result>",
        "<|channel|>final<|message|>",
        "</parameter> and </function></tool_call>",
        "<function=run><parameter=cmd>ls</parameter></function>",
        DRAFT,
    ],
)
@pytest.mark.parametrize("lead", ["", "Hm.</think>", "<think>Hm.</think>"])
def test_marks_inside_an_argument_are_only_data(content, lead):
    bare = json.dumps({"name": "write", "arguments": {"content": content}})
    xml = f"<function=write>\n<parameter=content>\n{content}\n</parameter>\n</function>"
    for written in (bare, f"<tool_call>{bare}</tool_call>", f"<tool_call>\n{xml}\n</tool_call>"):
        reply = said(lead + written)
        assert (made(reply), reply.text) == ([("write", {"content": content})], "")


@pytest.mark.parametrize("leak", LEAKS)
def test_calls_and_done_inside_reasoning_do_not_count(leak):
    thought = f"Perhaps:\n{DRAFT}\n<tool_result>ok</tool_result>\nDONE\nNo."
    reply = said(leak.format(thought, CALL))
    assert (made(reply), reply.text, reasoning_of(reply)) == (WRITE, "", thought)
    assert not says_done(called(content=leak.format(thought, "Next.")).text)
    assert says_done(said(leak.format(thought, "DONE"), NATIVE).text)


@pytest.mark.parametrize(
    "draft",
    [
        "I write <tool_call> and then JSON",
        '<tool_call>{"name": "run", "arguments": {"cmd": "r',
        "<tool_call><function=run><parameter=cmd>\nrm\na",
    ],
)
@pytest.mark.parametrize("written", [CALL, MARKED[8]])
def test_unfinished_draft_in_reasoning_does_not_swallow_the_call(draft, written):
    assert made(said(f"{draft}</think>{written}")) == WRITE


def test_reasoning_that_never_ends_holds_no_call():
    reply = said(f"<think>{DRAFT}\nDONE")
    assert (reply.tool_calls, reply.text) == ([], "")


@pytest.mark.parametrize(
    "text",
    [
        "<|channel|>analysis<|message|>Hm.<|end|><|start|>assistant<|channel|>commentary "
        f"to=functions.write <|constrain|>json<|message|>{JSON}<|call|>",
        f"<|start|>assistant to=functions.write<|channel|>commentary json<|message|>{JSON}",
        f"<|channel|>commentary to=tool_call<|message|>{BARE}",
        f"analysisHm.assistantcommentary to=functions.write json{JSON}",
        f"analysisHm.assistantcommentary to=functions.writejson{JSON}assistantfinalDONE",
    ],
)
@pytest.mark.parametrize("request_", [NATIVE, TEXT])
def test_call_in_a_harmony_channel_is_made(text, request_):
    reply = said(text, request_)
    assert (made(reply), reply.text, reply.echo) == (WRITE, "", CALL)


@pytest.mark.parametrize(
    "invented",
    [
        f"\n<tool_result>\nWrote it.\n</tool_result>\n{DRAFT}\nDONE",
        "<tool_result>\nold\n</tool_result>\nDONE",
        "\n<tool_response>Wrote it.</tool_response>\nDONE",
        "\n<tool_result>Wrote it.</tool_result>Good.</think>DONE",
        "<|observation|>Wrote it.\nDONE",
    ],
)
def test_reply_is_cut_where_the_model_invents_a_result(invented):
    real = f"Hm.</think>So:\n{CALL}"
    reply = said(real + invented)
    assert (made(reply), reply.text, reply.echo) == (WRITE, "So:", real)
    assert reply.message["content"] == real + invented


def test_result_with_no_call_before_it_is_invented_unless_it_was_sent():
    assert said("I test.\n<tool_result>All pass.</tool_result>\nDONE").text == "I test."
    assert made(said(f"I got <tool_result>\nold\n</tool_result>\n{CALL}")) == WRITE
    assert made(said(f"{CALL}\nI await the <tool_result> of it.\n{CALL}")) == WRITE * 2


@pytest.mark.parametrize(
    "thought",
    [
        {"type": "thinking", "thinking": [{"type": "text", "text": "DONE"}]},
        {"type": "thinking", "thinking": "DONE", "signature": "s"},
        {"type": "thinking", "text": "DONE"},
        {"type": "reasoning", "text": "DONE"},
        {"type": "reasoning", "summary": [{"type": "summary_text", "text": "DONE"}]},
        {"type": "text", "text": "DONE", "thought": True},
    ],
)
@pytest.mark.parametrize("request_", [TABLE, TEXT, NATIVE])
def test_content_as_parts_gives_only_its_text(thought, request_):
    parts = [thought, {"type": "text", "text": "An "}, "answer", {"type": "text", "text": None}]
    reply = said(parts, request_)
    assert (reply.text, reasoning_of(reply)) == ("An answer", "DONE")
    assert reply.message["content"] == parts


@pytest.mark.parametrize("request_", [TABLE, NATIVE])
def test_refusal_is_text_that_the_model_wrote(request_):
    assert said(None, request_, refusal="I cannot.").text == "I cannot."
    assert said([{"type": "refusal", "refusal": "I cannot."}], request_).text == "I cannot."


@pytest.mark.parametrize(
    "fields",
    [
        {"reasoning_content": "hm"},
        {"reasoning": "hm"},
        {"reasoning_details": [{"type": "reasoning.encrypted", "data": "x"}]},
        {"thinking_blocks": [{"type": "redacted_thinking", "data": "x"}]},
        {"provider_specific_fields": {"reasoning": "hm"}},
        {"content": [{"type": "redacted_thinking", "data": "x"}]},
        {"content": "<think>hm"},
        {"content": "<think>hm\nACTION: WAIT"},
        {"content": "analysisHm"},
    ],
)
@pytest.mark.parametrize("request_", [TABLE, NATIVE])
def test_reasoning_in_any_form_is_seen_and_stored(fields, request_):
    message = {"role": "assistant", "content": None} | fields
    reply = read_message(copy.deepcopy(message), request_)
    stored = Reply.from_entry(json.loads(json.dumps(reply.to_entry())))
    assert stored == reply
    assert has_reasoning(stored)
    assert (stored.message or {"role": "assistant", "content": stored.text}) == message


def test_empty_reasoning_is_none_and_counted_reasoning_is_some():
    empty = {"reasoning_content": "", "reasoning": None, "reasoning_details": []}
    assert not has_reasoning(said("<think>\n\n</think>WAIT", TABLE, **empty))
    assert has_reasoning(Reply("WAIT", tokens_reasoning=5))


def test_plain_answer_at_the_table_is_stored_once():
    assert said("WAIT", TABLE, refusal=None, annotations=[]).message is None


def test_reply_from_python_is_read_in_the_same_way():
    call = {"id": "a", "name": "functions.write", "arguments": json.dumps(JSON)}
    reply = mended(Reply("DONE</think>Next.", [call], done=True, tokens_in=3), NATIVE)
    assert (made(reply), reply.text, reply.done, reply.tokens_in) == (WRITE, "Next.", True, 3)
    assert reply.message["content"] == "DONE</think>Next."
    assert mended(reply, NATIVE) is reply
