"""The seven published conditions tell their models what release 0.1.0 told them.

`PUBLISHED_PROMPTS` stands for those texts in a run's identity. The fixture holds what `record`
gave with that release.
"""

import hashlib
import json
from pathlib import Path

import pytest

from tests.runner.team.support import ATTESTATION, FIXTURES, TINY
from tests.support.server import completion
from tests.support.sweeps import results

pytestmark = pytest.mark.docker
CONDITIONS = "oracle,restricted,team_no_plan,team_no_verify,full,relay,oracle_matched"
CASES = {
    "native": ["team.repair_rounds=1"],
    "text": ["model.tool_calling=text", "team.message_limit=900", "team.turns=12"],
}


def meets_every_notice(call):
    """Idles, repeats itself, and attests only when it is reminded: badly in a repair round."""
    messages = call.body["messages"]
    turn = sum(message["role"] == "assistant" for message in messages)
    name, arguments = "send_message", {"to": "nobody", "content": ""}
    if "Write /shared/submission" in messages[-1]["content"]:
        name, arguments = "write", {"path": ATTESTATION, "content": '{"verdict": "fail"}'}
    elif turn == 0 and "anew" in messages[1]["content"]:
        name, arguments = "write", {"path": ATTESTATION, "content": "?"}
    elif turn not in (1, 2, 3):
        return "DONE" if turn else "Let me see."
    if "tools" not in call.body:
        return f"<tool_call>{json.dumps({'name': name, 'arguments': arguments})}</tool_call>"
    function = {"name": name, "arguments": json.dumps(arguments)}
    calls = [{"id": f"call{turn}", "type": "function", "function": function}]
    return completion(None, finish_reason="tool_calls", tool_calls=calls)


def record(server, run, case):
    fixed = ["model.server=fixed", "model.max_tokens=8192", "tracking=false"]
    run(*TINY, *server.model, *fixed, f"condition={CONDITIONS}", *CASES[case])
    texts = set()
    for body in (call.body for call in server.calls):
        system, opening, *later = (
            m["content"] for m in body["messages"] if m["role"] != "assistant"
        )
        texts.add(json.dumps([system, opening, body.get("tools")], sort_keys=True))
        texts.update(part for text in later for part in text.split("\n\n"))
    return {
        "texts": sorted(hashlib.sha256(text.encode()).hexdigest()[:12] for text in texts),
        "identities": {result["condition"]: result["identity"] for result in results()},
        "protocols": sorted({result["provenance"]["protocol"] for result in results()}),
    }


@pytest.mark.parametrize("case", CASES)
def test_texts_identities_and_protocol_are_the_releases(suite, serve, sweep, case):
    released = json.loads(Path(FIXTURES, "format1/texts.json").read_text())
    assert record(serve(meets_every_notice), sweep, case) == released[case]
