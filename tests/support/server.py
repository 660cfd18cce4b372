"""A real HTTP server on loopback that plays a provider."""

import asyncio
import inspect
import threading
import time
from dataclasses import dataclass

from aiohttp import web

DROP = object()
"""Answer with this to cut the connection."""


@dataclass
class Call:
    number: int
    path: str
    headers: dict
    body: dict
    time: float


def completion(content, *, finish_reason="stop", usage=True, **message):
    """A reply in OpenAI's protocol. `usage` may be a mapping of counts, or False for none."""
    choice = {"role": "assistant", "content": content, **message}
    counts = {"prompt_tokens": 100, "completion_tokens": 10, "total_tokens": 110}
    counts = usage if isinstance(usage, dict) else counts
    return {
        "id": "reply",
        "object": "chat.completion",
        "created": 1,
        "model": "served-model-v1",
        "choices": [{"index": 0, "finish_reason": finish_reason, "message": choice}],
        **({"usage": counts} if usage else {}),
    }


def failure(status, message="it went wrong", headers=None, **fields):
    body = {"error": {"message": message, **fields}}
    return web.json_response(body, status=status, headers=headers)


def by_seed(call):
    """A player whose moves depend on the position alone, so that runs can be compared."""
    moves = ("GRAB_LEFT", "GRAB_RIGHT", "RELEASE", "WAIT")
    return f"ACTION: {moves[call.body['seed'] % 4]}"


class Server:
    """`answer(call)` may be async. It gives text, a JSON body, an aiohttp response or DROP."""

    def __init__(self, answer=by_seed, latency=0.0):
        self.answer, self.latency = answer, latency
        self.calls = []
        self.in_flight = self.most_in_flight = 0
        self._loop = asyncio.new_event_loop()
        self._thread = threading.Thread(target=self._loop.run_forever, daemon=True)

    def __enter__(self):
        app = web.Application(client_max_size=1 << 26)
        app.router.add_post("/{path:.*}", self._handle)
        self._runner = web.AppRunner(app, shutdown_timeout=0.1, access_log=None)
        self._thread.start()
        self._wait(self._runner.setup())
        self._wait(web.TCPSite(self._runner, "127.0.0.1", 0, backlog=4096).start())
        self.root = f"http://127.0.0.1:{self._runner.addresses[0][1]}"
        self.url = f"{self.root}/v1"
        return self

    def __exit__(self, *_):
        self._wait(self._runner.cleanup())
        self._loop.call_soon_threadsafe(self._loop.stop)
        self._thread.join()
        self._loop.close()

    @property
    def model(self):
        """The overrides that point a sweep at this server."""
        return ["model=litellm", "model.name=openai/served", f"model.base_url={self.url}"]

    def _wait(self, work):
        return asyncio.run_coroutine_threadsafe(work, self._loop).result()

    async def _handle(self, request):
        body = await request.json()
        call = Call(len(self.calls), request.path, dict(request.headers), body, time.monotonic())
        self.calls.append(call)
        self.in_flight += 1
        self.most_in_flight = max(self.most_in_flight, self.in_flight)
        try:
            await asyncio.sleep(self.latency)
            answer = self.answer(call)
            answer = await answer if inspect.iscoroutine(answer) else answer
        finally:
            self.in_flight -= 1
        if answer is DROP:
            if request.transport:
                request.transport.abort()
            return web.Response()
        answer = completion(answer) if isinstance(answer, str) else answer
        return web.json_response(answer) if isinstance(answer, dict) else answer
