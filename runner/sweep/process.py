"""Running an engine in this process: its event loop, its signals and its open files."""

import asyncio
import contextlib
import os
import signal
import sys
from concurrent.futures import ThreadPoolExecutor

from rich.console import Console

from runner.console import INTERRUPTED, say
from runner.sweep.engine import Engine
from runner.sweep.progress import show_progress

_GRACE_SECONDS = 30


def run_engine(engine: Engine, console: Console) -> None:
    _allow_many_open_files()
    try:
        asyncio.get_running_loop()
    except RuntimeError:
        is_in_a_loop = False
    else:
        is_in_a_loop = True
    if is_in_a_loop:  # A notebook has a loop of its own.
        with ThreadPoolExecutor(1) as thread:
            thread.submit(asyncio.run, _run(engine, console)).result()
    else:
        asyncio.run(_run(engine, console))


async def _run(engine: Engine, console: Console) -> None:
    loop = asyncio.get_running_loop()

    def leave() -> None:
        # As safe as any crash: every reply is on disk before it is used.
        console.show_cursor()
        say(console, "\nStopped. Run the same command to resume.")
        os._exit(INTERRUPTED)

    def interrupt() -> None:
        if engine.report.interrupted or engine.report.stopped_by:
            leave()
        say(console, "Stopping once the calls in flight are recorded. Ctrl-C again leaves now.")
        engine.stop()
        loop.call_later(_GRACE_SECONDS, leave)

    for number in (signal.SIGINT, signal.SIGTERM):
        with contextlib.suppress(NotImplementedError, RuntimeError):  # Windows, or a thread.
            loop.add_signal_handler(number, interrupt)
    progress = asyncio.create_task(show_progress(engine, console))
    try:
        await engine.run()
    finally:
        progress.cancel()
        await asyncio.wait([progress])


def _allow_many_open_files() -> None:
    """Each call in flight holds a socket, and macOS starts with a limit of 256."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        with contextlib.suppress(ValueError, OSError):
            wanted = 10_240 if hard < 0 else min(hard, 65_536)
            resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, wanted), hard))
