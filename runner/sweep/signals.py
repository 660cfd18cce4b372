"""What asks a sweep to stop: Ctrl-C, SIGTERM, SIGHUP, and output that nobody reads any more."""

import contextlib
import os
import signal
import sys
import threading
import time
from collections.abc import Callable, Iterator
from typing import NoReturn

from runner.console import INTERRUPTED, outliving_the_reader

STOPPING = "Stopping once the calls in flight are recorded. Ctrl-C again leaves now."

_HANG_UP = getattr(signal, "SIGHUP", None)
_ECHO_SECONDS = 0.1  # A wrapper such as `timeout` passes on a signal that we also got ourselves.

Action = Callable[[], None]


class Stop:
    """The first request winds the sweep down. Only a further Ctrl-C gives up the calls in flight.

    A terminal that closes sends SIGHUP twice and fails our writes, and all that is one request.
    """

    def __init__(self) -> None:
        self.is_asked = False
        self.received: set[int] = set()
        self._first_signal_at: float | None = None
        self._wind_down: Action | None = None
        self._leave: Action | None = None

    def ask(self) -> None:
        if not self.is_asked:
            self.is_asked = True
            if wind_down := self._wind_down:
                wind_down()

    @contextlib.contextmanager
    def handled_by(self, wind_down: Action, leave: Action) -> Iterator[None]:
        """Both may run in a signal handler or in any thread, so neither may print.

        Outside this block no call is in flight, and Ctrl-C and SIGTERM raise KeyboardInterrupt.
        """
        self._wind_down, self._leave = wind_down, leave
        try:
            if self.is_asked:
                wind_down()
            yield
        finally:
            self._wind_down = self._leave = None

    def on_signal(self, number: int, _frame: object) -> None:
        self.received.add(number)
        if self._first_signal_at is None:
            self._first_signal_at = time.monotonic()
            self.ask()
            if not self._wind_down and number in (signal.SIGINT, signal.SIGTERM):
                interrupt()
        elif number == signal.SIGINT and time.monotonic() - self._first_signal_at > _ECHO_SECONDS:
            (self._leave or interrupt)()


@contextlib.contextmanager
def listening(*also: int) -> Iterator[Stop]:
    stop = Stop()
    numbers = [signal.SIGINT, signal.SIGTERM, *also]
    if _HANG_UP and signal.getsignal(_HANG_UP) != signal.SIG_IGN:  # `nohup` ignores it.
        numbers.append(_HANG_UP)
    with contextlib.ExitStack() as undo:
        if threading.current_thread() is threading.main_thread():
            for number in numbers:
                before = signal.signal(number, stop.on_signal)
                undo.callback(signal.signal, number, before or signal.SIG_DFL)
        with outliving_the_reader(stop.ask):
            yield stop


def shield_from_the_terminal() -> None:
    """Keep Ctrl-C and a hang-up from this thread, and from the processes that it starts."""
    if sys.platform != "win32":
        signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT, signal.SIGHUP})


def interrupt() -> NoReturn:
    raise KeyboardInterrupt


def leave() -> NoReturn:
    """As safe as any crash: every reply is on disk before it is used."""
    show_cursor = b"\x1b[?25h" if os.isatty(2) else b""
    with contextlib.suppress(OSError):
        os.write(2, show_cursor + b"\nStopped. Run the same command to resume.\n")
    os._exit(INTERRUPTED)
