"""A user's own `model_fn` or `ToolCallAdapter` as a model."""

import asyncio
import contextlib
import inspect
import json
import threading
from collections import defaultdict
from collections.abc import Callable
from typing import Any

from runner import secrets
from runner.config.schema import ModelConfig
from runner.errors import JobError, UserError
from runner.models.base import Message, Reply, Request, ToolCall
from runner.models.faults import CallError
from runner.models.target import constructor_arguments, load_target


def is_adapter(config: ModelConfig) -> bool:
    return hasattr(load_target(config.target or ""), "generate_with_tools")


class PythonModel:
    takes_limit = False

    def __init__(self, config: ModelConfig) -> None:
        self._config = config
        self._target = load_target(config.target or "")
        self._adapters: dict[str | None, Any] = {}
        self._turns: dict[int, asyncio.Lock] = defaultdict(asyncio.Lock)

    async def complete(self, request: Request) -> Reply:
        system = "\n\n".join(m["content"] for m in request.messages if m["role"] == "system")
        messages = [_as_text(m) for m in request.messages if m["role"] != "system"]
        if is_adapter(self._config):
            return await self._ask_adapter(request, system, messages)
        return await self._ask_function(system, messages)

    def forget(self, conversation: str) -> None:
        """An adapter may hold a client or weights, and a sweep has thousands of conversations."""
        if (adapter := self._adapters.pop(conversation, None)) is not None:
            self._turns.pop(id(adapter), None)

    async def close(self) -> None:
        self._adapters.clear()

    async def _ask_function(self, system: str, messages: list[dict[str, str]]) -> Reply:
        prompt = messages[0]["content"]
        if len(messages) > 1:
            prompt = "\n\n".join(f"[{m['role']}]\n{m['content']}" for m in messages)
        answer = await self._run(self._target, system, prompt)
        text = getattr(answer, "text", answer)
        if not isinstance(text, str | None):
            raise self._wrong_answer(answer, "a string or a ModelResponse")
        tokens_in, tokens_out = (getattr(answer, key, None) for key in ("tokens_in", "tokens_out"))
        return Reply(text=text, tokens_in=_whole(tokens_in), tokens_out=_whole(tokens_out))

    async def _ask_adapter(self, request: Request, system: str, messages: list[Any]) -> Reply:
        adapter = self._adapter(request.conversation)
        # Usage is a running total, so an adapter's calls must not overlap.
        async with self._turns[id(adapter)]:
            before = _usage(adapter)
            tools = [dict(tool) for tool in request.tools]
            answer = await self._run(adapter.generate_with_tools, messages, system, tools)
            used = {key: total - before.get(key, 0) for key, total in _usage(adapter).items()}
        try:
            calls = [
                _tool_call(len(messages), *item) for item in enumerate(answer.tool_calls or [])
            ]
            reply = Reply(text=answer.text, tool_calls=calls, done=bool(answer.done))
        except (AttributeError, TypeError):
            raise self._wrong_answer(answer, "an AdapterResponse") from None
        if any(used.values()):
            reply.tokens_in, reply.tokens_out = used.get("input_tokens"), used.get("output_tokens")
        return reply

    def _adapter(self, conversation: str | None) -> Any:
        """A class gives each conversation its own instance."""
        if not inspect.isclass(self._target):
            return self._target
        if conversation not in self._adapters:
            given = constructor_arguments(self._config.target or "", self._config.params)
            arguments = secrets.reveal(given)
            try:
                self._adapters[conversation] = self._target(**arguments)
            except Exception as error:
                raise UserError(
                    f"{self._config.target} could not be made: {type(error).__name__}: {error}\n"
                    "Check its constructor, and the arguments that model.params gives it."
                ) from None
        return self._adapters[conversation]

    async def _run(self, function: Callable[..., Any], *args: Any) -> Any:
        try:
            answer = await _in_thread(function, *args)
            return await answer if inspect.isawaitable(answer) else answer
        except (Exception, SystemExit) as error:
            text = f"{self._config.target} raised {type(error).__name__}: {error}"
            status = getattr(error, "status_code", None)
            kinds = " ".join(kind.__name__ for kind in type(error).__mro__)
            if isinstance(status, int) or "Connection" in kinds or "Timeout" in kinds:
                headers = getattr(getattr(error, "response", None), "headers", None)
                if isinstance(body := getattr(error, "body", None), dict):  # As SDKs give it.
                    text = json.dumps({"raised": type(error).__name__, "error": body}, default=str)
                raise CallError(text, status, headers) from None
            raise JobError(text) from error

    def _wrong_answer(self, answer: object, wanted: str) -> UserError:
        return UserError(
            f"{self._config.target} returned {str(answer)[:80]!r}, a {type(answer).__name__}.\n"
            f"It must return {wanted}."
        )


async def _in_thread(function: Callable[..., Any], *args: Any) -> Any:
    """Like `asyncio.to_thread`, but a call that hangs holds up neither a pool nor our exit."""
    loop = asyncio.get_running_loop()
    done: asyncio.Queue[tuple[Any, BaseException | None]] = asyncio.Queue()

    def work() -> None:
        outcome: tuple[Any, BaseException | None]
        try:
            outcome = function(*args), None
        except BaseException as error:
            outcome = None, error
        with contextlib.suppress(RuntimeError):  # The sweep may have ended meanwhile.
            loop.call_soon_threadsafe(done.put_nowait, outcome)

    threading.Thread(target=work, daemon=True).start()
    value, error = await done.get()
    if error:
        raise error
    return value


def _as_text(message: Message) -> dict[str, str]:
    """Adapters know only `user` and `assistant` messages of plain text."""
    content = message.get("content") or ""
    if message["role"] == "tool":
        return {
            "role": "user",
            "content": f"Result of {message.get('name', 'the tool')}:\n{content}",
        }
    calls = [call["function"] for call in message.get("tool_calls") or []]
    lines = [content, *(f"Called {call['name']} with {call['arguments']}" for call in calls)]
    return {"role": message["role"], "content": "\n".join(filter(None, lines))}


def _tool_call(turn: int, index: int, call: dict[str, Any]) -> ToolCall:
    args = call.get("args", {})
    arguments = args if isinstance(args, str) else json.dumps(args, default=str)
    return ToolCall(id=f"call_{turn}_{index}", name=str(call.get("name")), arguments=arguments)


def _usage(adapter: Any) -> dict[str, int]:
    usage = adapter.get_usage() if hasattr(adapter, "get_usage") else {}
    return {key: value for key, value in (usage or {}).items() if isinstance(value, int)}


def _whole(tokens: Any) -> int | None:
    return None if tokens is None else int(tokens)
