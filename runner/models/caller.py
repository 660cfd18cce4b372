"""What follows from how a try ended: play it, try again, give up the job, or stop the sweep."""

import asyncio
import math
import random
from collections import Counter
from dataclasses import dataclass, field, replace
from functools import partial
from typing import Protocol

from leaderboard.model_names import is_own_name, same_model
from runner.config.schema import ModelConfig
from runner.errors import JobError, UserError
from runner.models import explanations, providers, sizes
from runner.models.base import ContextFullError, Ending, Reply, Request
from runner.models.budget import Meter
from runner.models.endings import ending_of_reply
from runner.models.output_limits import (
    LEAST_ROOM,
    limits_to_try,
    may_be_crowded,
    names_window,
    room_left,
)
from runner.models.replies.messages import mended
from runner.models.sender import Sender, Try
from runner.models.throttle import LONGEST_WAIT
from runner.seeds import derive_seed

_LONGEST_BACKOFF = 20
_FURTHER_TRIES = 2
"""Of a filtered reply, and of one that is unlikely to come out differently."""
_TRIES_IN_A_CROWD = 6
_CUT_IN_A_ROW = 20
_PLAYED: tuple[Ending, ...] = ("complete", "cut", "bad_call")


class Record(Protocol):
    """What a run holds for one position."""

    @property
    def discarded(self) -> list[Reply]: ...

    @property
    def seated(self) -> str | None:
        """The model that has answered in this seat so far."""

    def keep(self, reply: Reply) -> None: ...

    def discard(self, reply: Reply) -> None: ...


@dataclass
class _Call:
    request: Request
    record: Record
    limit: int | None
    ceiling: float = math.inf
    """A limit above it has been refused."""
    alone: bool = False
    kept: Reply | None = None
    failures: Counter[Ending] = field(default_factory=Counter)


class Caller:
    def __init__(self, sender: Sender, config: ModelConfig, meter: Meter) -> None:
        self._sender, self._config, self._meter = sender, config, meter
        self._name = providers.full_name(config) if config.kind == "litellm" else ""
        self._limits = limits_to_try(config)
        self._usual_limit = min(self._limits, default=None)
        self._fitted: dict[str | None, int] = {}
        """The limit that last fitted each conversation, where the server gives no figures."""
        self._answers = self._cut_answers = 0
        self._given_up: JobError | None = None

    async def call(self, request: Request, record: Record) -> Reply:
        """A reply that has been recorded, or an error. A failed call never becomes a reply."""
        call = _Call(request, record, self._fitted.get(request.conversation, self._usual_limit))
        self._resume(call)
        while call.kept is None:
            filtered = sum(reply.ending == "filtered" for reply in record.discarded)
            seed = derive_seed(request.seed, filtered) if filtered else request.seed
            asked = replace(request, seed=seed, max_tokens=call.limit)
            on_reply = partial(self._record, call)
            tried = await self._sender.send(asked, self._check, on_reply, call.alone)
            if call.kept is None:
                await self._prepare_retry(call, tried)
        self._check_cuts()
        return call.kept

    def note_played(self, request: Request, reply: Reply) -> None:
        """A reply that is played, also one that an earlier start has recorded."""
        self._answers += 1
        self._cut_answers += _lacks_answer(request, reply)

    def forget(self, conversation: str | None) -> None:
        self._fitted.pop(conversation, None)

    def _check(self) -> None:
        if error := self._meter.cannot_go_on:
            raise error
        if self._given_up:
            raise JobError(str(self._given_up), self._given_up.cause)
        self._check_cuts()

    def _check_cuts(self) -> None:
        if self._cut_answers == self._answers >= _CUT_IN_A_ROW:
            raise explanations.all_cut(self._config, self._answers)

    def _resume(self, call: _Call) -> None:
        """What an earlier start has paid for is not asked for again."""
        if not (tries := call.record.discarded):
            return
        last = tries[-1]
        if last.ending == "unknown":
            reply = replace(last, ending=ending_of_reply(last, self._config.accept_endings))
            if self._ending_in_context(call, reply) == "complete":
                reply.cost_usd = None if reply.unconfirmed else reply.cost_usd
                self._keep(call, reply, len(tries) - 1)
        elif cuts := [reply.limit for reply in tries if reply.ending == "cut" and reply.limit]:
            call.limit = self._more_room(call, max(cuts)) or call.limit

    def _record(self, call: _Call, tried: Try) -> None:
        """Runs even when the job is being stopped, so it decides all that is written."""
        reply = tried.reply = mended(tried.reply, call.request)
        reply.limit, reply.ending = call.limit, self._ending_in_context(call, reply)
        wants_room = _lacks_answer(call.request, reply) and self._more_room(call, call.limit)
        if reply.ending in _PLAYED and not wants_room:
            self._keep(call, reply, len(call.record.discarded))
        elif not tried.error or reply.unconfirmed or reply.ending in ("filtered", "window_full"):
            call.record.discard(reply)

    def _ending_in_context(self, call: _Call, reply: Reply) -> Ending | None:
        """The ending, in the light of what was asked and of the run so far."""
        config, answered, seated = self._config, reply.model_id, call.record.seated
        if reply.ending not in _PLAYED:
            return reply.ending
        wanted = config.served_as or (self._name if is_own_name(self._name) else None)
        if answered and wanted and not same_model(wanted, answered):
            return "other_model"
        if answered and seated and not _is_unchanged(seated, answered):
            return "model_changed"
        # An adapter may shorten its own conversation on purpose.
        is_watched = self._name and "prompt_cut" not in config.accept_endings
        if is_watched and sizes.was_prompt_cut(call.request, reply):
            return "prompt_cut"
        return reply.ending

    def _more_room(self, call: _Call, limit: int | None) -> int | None:
        higher = (min(step, call.ceiling) for step in self._limits)
        return next((int(step) for step in higher if limit and step > limit), None)

    def _keep(self, call: _Call, reply: Reply, tries_before: int) -> None:
        reply.tries_before = tries_before or None
        if reply.ending == "cut":
            reply.finish_reason = "length"
        if reply.limit and reply.limit < self._limits[0]:
            reply.changes = [*reply.changes, explanations.less_room(self._config)]
        call.record.keep(reply)
        call.kept = reply
        self.note_played(call.request, reply)
        if reply.ending == "complete" and reply.limit in self._limits:
            # The next reply may think as long, and a cut one is paid for twice.
            self._usual_limit = max(self._usual_limit or 0, reply.limit)

    async def _prepare_retry(self, call: _Call, tried: Try) -> None:
        """Prepare the next try, or raise."""
        ending = tried.reply.ending or "fault"
        call.failures[ending] += 1
        if ending == "cut":
            self.forget(call.request.conversation)
            call.limit = self._more_room(call, call.limit)
        elif ending == "window_full":
            await self._fit(call, tried)
        elif ending == "limit_too_high" and call.limit and call.limit > self._limits[0]:
            call.limit = max(call.limit // 2, self._limits[0])
            self._limits = sorted({min(step, call.limit) for step in self._limits})
            self._usual_limit = min(self._usual_limit or 0, call.limit)
        elif call.failures[ending] <= self._retries(ending):
            await asyncio.sleep(self._backoff(tried, call.failures[ending]))
        else:
            error = explanations.final_error(
                self._config, tried, call.failures[ending], call.record.seated
            )
            is_hopeless = ending == "other_model" or (ending == "unknown" and not self._answers)
            if is_hopeless and isinstance(error, JobError):
                self._given_up = error
            raise error

    def _retries(self, ending: Ending) -> int:
        most = self._config.max_retries
        if ending == "fault" or (ending == "unknown" and self._answers):
            return most
        # Once the right model has answered, another one is a gateway's passing fallback.
        if ending in ("unknown", "model_changed") or (ending == "other_model" and self._answers):
            return min(most, _FURTHER_TRIES)
        return _FURTHER_TRIES if ending == "filtered" else 0

    async def _fit(self, call: _Call, tried: Try) -> None:
        """Ask for what fits. A crowded server also refuses, so only a call sent alone is judged."""
        limit, said = call.limit or 0, tried.error.message if tried.error else ""
        left = 0 if may_be_crowded(said) or not tried.error else room_left(said, call.limit)
        may_fit = (left is None or left >= limit) and limit >= 2 * LEAST_ROOM
        refusals = call.failures["window_full"]
        # The crowd may be another process's, which only time can clear.
        patience = min(_TRIES_IN_A_CROWD, self._config.max_retries) if may_be_crowded(said) else 0
        if left is not None and LEAST_ROOM <= left < limit:
            call.limit = call.ceiling = left
        elif may_fit and (call.alone or names_window(said)):
            call.limit = self._fitted[call.request.conversation] = limit // 2
            if call.failures["cut"]:  # Until it has cost a reply, a refusal may have been passing.
                call.ceiling = call.limit
        elif not call.alone or refusals <= patience:
            call.alone = True
            await asyncio.sleep(self._backoff(tried, refusals))
        else:
            self.forget(call.request.conversation)
            cause = explanations.described(tried)
            raise ContextFullError(f"the context window of {self._config.title} is full ({cause})")

    def _backoff(self, tried: Try, failures: int) -> float:
        asked = (tried.error and tried.error.retry_after) or 0
        if asked > LONGEST_WAIT:
            raise UserError(
                f"the provider of {self._config.title} asks us to wait {asked:.0f} s "
                f"({tried.error}).\nRun the same command then, and it resumes."
            )
        self._meter.retries += 1
        self._meter.last_fault = explanations.described(tried)
        backoff = min(_LONGEST_BACKOFF, self._config.retry_delay * 2.0 ** min(failures - 1, 30))
        return max(asked, backoff * random.uniform(0.6, 1))


def _lacks_answer(request: Request, reply: Reply) -> bool:
    return reply.ending == "cut" and not (request.suffices and request.suffices(reply))


def _is_unchanged(seated: str, answered: str) -> bool:
    return same_model(seated, answered) and same_model(answered, seated)
