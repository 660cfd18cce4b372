"""Running an engine in this process: its event loop, its signals and its open files."""

import asyncio
import contextlib
import sys
from concurrent.futures import ThreadPoolExecutor

from rich.console import Console

from runner.console import say
from runner.sweep.engine import Engine
from runner.sweep.progress import show_progress
from runner.sweep.signals import STOPPING, Action, Stop, interrupt, leave


def run_engine(engine: Engine, console: Console, stop: Stop) -> None:
    _allow_many_open_files()
    try:
        asyncio.get_running_loop()
    except RuntimeError:
        is_in_a_loop = False
    else:
        is_in_a_loop = True
    if is_in_a_loop:  # A notebook has a loop of its own, and its kernel must outlive the sweep.
        thread = ThreadPoolExecutor(1)
        running = thread.submit(asyncio.run, _run(engine, console, stop, interrupt))
        thread.shutdown(wait=False)
        running.result()
    else:
        asyncio.run(_run(engine, console, stop, leave))


async def _run(engine: Engine, console: Console, stop: Stop, give_up: Action) -> None:
    """A stopped sweep waits for each call in flight as long as `model.timeout` allows."""
    loop = asyncio.get_running_loop()

    def wind_down() -> None:
        engine.stop()
        say(console, STOPPING)

    def wind_down_soon() -> None:
        loop.call_soon_threadsafe(wind_down)

    with stop.handled_by(wind_down_soon, give_up):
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
