"""The turns in which a teammate answers, within the phase of the role that asks."""

from runner.models import ContextFullError
from runner.team.agents.agent import Agent
from runner.team.play.environment import Environment
from runner.team.protocol.answers import read_answers
from runner.team.protocol.record import Phase, Turn
from runner.team.protocol.tools import ToolResult


async def answer(phase: Phase, agent: Agent, environment: Environment) -> ToolResult:
    """What the asker is told. The first reply that calls no tool is the answer."""
    text = None
    while text is None and not phase.ending:
        try:
            phase.turns.append(Turn(await agent.reply(phase)))
            text = await _act(phase, environment)
        except ContextFullError:
            phase.ending = "context_full"
        if len(phase.turns) == phase.turns_allowed:
            phase.ending = phase.ending or "turns"
    return ToolResult(text) if text else ToolResult(f"Error: the {phase.role} gave no answer", True)


async def answer_yes_no(phase: Phase, agent: Agent, environment: Environment) -> ToolResult:
    """What cannot be read is asked for once more. Whatever happens, each question is answered."""
    answers: list[str | None] = [None] * environment.last_questions
    for is_again in (False, True):
        if not (lacking := [str(n) for n, given in enumerate(answers, 1) if given is None]):
            break
        if is_again and not phase.ending:
            phase.tell("unreadable", ", ".join(lacking))
        found = read_answers(await _text_after_tools(phase, agent, environment), len(answers))
        answers = [given or new for given, new in zip(answers, found, strict=True)]
    return ToolResult(await environment.answer_yes_no(phase, answers))


async def _text_after_tools(phase: Phase, agent: Agent, environment: Environment) -> str:
    while not phase.ending:
        has_turns = phase.turns_used < phase.turns_allowed
        try:
            turn = Turn(await agent.reply(phase))
        except ContextFullError:
            phase.ending = "context_full"
            break
        phase.turns.append(turn)
        turn.is_free = not (has_turns and turn.reply.tool_calls)
        if turn.is_free:
            refusal = ToolResult("Error: you have no turns left for tools", True, "turns")
            turn.steps += [(call, refusal) for call in turn.reply.tool_calls]
            return turn.reply.text or ""
        await _use_tools(phase, environment)
    return ""


async def _use_tools(phase: Phase, environment: Environment) -> None:
    turn = phase.turns[-1]
    for index, call in enumerate(turn.reply.tool_calls):
        turn.steps.append((call, result := await environment.use(phase, index, call)))
        if result.limit == "container_wrecked":
            phase.ending = "container_wrecked"
            break


async def _act(phase: Phase, environment: Environment) -> str | None:
    """The answer that the last turn gave, or None if the role has to go on."""
    turn = phase.turns[-1]
    await _use_tools(phase, environment)
    if turn.steps:
        return None
    if turn.reply.ending == "bad_call":
        phase.tell("bad_call")
        return None
    if text := (turn.reply.text or "").strip().encode(errors="replace").decode():
        turn.posted = await environment.answer(phase, str(phase.prompts.answering), text)
        if turn.posted.is_error:
            phase.tell("too_long", turn.posted.text)
            return None
    return text
