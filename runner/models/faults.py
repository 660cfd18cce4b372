"""What a failed call means: try again, give up the job, or stop the sweep."""

import email.utils
import math
import re
import time
from collections.abc import Mapping

from runner.config.schema import ModelConfig
from runner.errors import JobError, UserError
from runner.models.base import ContextFullError
from runner.secrets import scrub

_CONTEXT_FULL = re.compile(
    r"context.?(length|window|size)|prompt is too long|maximum prompt length|input token count",
    re.I,
)
# Gemini words its limit for a minute like OpenAI's spent quota, but says when to come back.
_QUOTA_SPENT = re.compile(
    r"insufficient.(quota|credits|balance)|credit balance|billing.hard.limit|spending limit"
    r"|PerDay|limit: 0\b|^(?!.*(retry|RESOURCE_EXHAUSTED)).*exceeded your current quota",
    re.I | re.S,
)
_KEY_REFUSED = re.compile(
    r"(invalid|incorrect).{0,8}api.?key|api.?key.{0,8}(not valid|invalid)", re.I
)
_NO_SUCH_MODEL = re.compile(
    r"model_not_found|(unknown|invalid|not a valid) model"
    r"|model\b.{0,100}(does not exist|not found)",
    re.I,
)
_CONTENT_REFUSED = re.compile(r"moderation|flagged|content.?(policy|filter)|guidelines", re.I)
_RETRY_DELAY = re.compile(r"retryDelay\W+([\d.]+)s")


class CallError(Exception):
    """One try failed. `status` is None where no answer came, or one that made no sense."""

    def __init__(
        self, text: str, status: int | None = None, headers: Mapping[str, str] | None = None
    ) -> None:
        self.text = scrub(text)
        self.status = status
        self.retry_after = _retry_after(headers or {}, text)
        summary = " ".join(self.text.split())[:400]
        super().__init__(f"HTTP {status}: {summary}" if status else summary)

    @property
    def is_bad_request(self) -> bool:
        return self.status is not None and 400 <= self.status < 500 and not self._is_passing

    @property
    def _is_passing(self) -> bool:
        return self.status in (408, 409, 425, 429, 499)


def raise_unless_worth_retrying(error: CallError, model: ModelConfig) -> None:
    def stop(cause: str, fix: str) -> UserError:
        return UserError(f"{cause} ({error}).\n{fix}")

    name, text = model.title, error.text
    if error.status == 402 or (error.status and error.status < 500 and _QUOTA_SPENT.search(text)):
        raise stop(
            f"the quota for {name} is used up",
            "Add credit or wait for the quota, then run the same command to resume.",
        )
    if not error.is_bad_request:
        return
    if _CONTENT_REFUSED.search(text):
        raise JobError(f"the provider of {name} refused a prompt ({error})")
    if error.status in (401, 403) or _KEY_REFUSED.search(text):
        raise stop(f"the key for {name} was refused", "Check the key and what it may use.")
    if error.status in (404, 405) or _NO_SUCH_MODEL.search(text):
        fix = ", and that model.base_url ends as the server expects (often /v1)" * bool(
            model.base_url
        )
        raise stop(f"the provider does not know the model {model.name}", f"Check model.name{fix}.")
    if error.status == 413 or _CONTEXT_FULL.search(text):
        raise ContextFullError(f"the context window of {name} is full ({error})")
    raise JobError(f"the provider of {name} refused a request ({error})")


def _retry_after(headers: Mapping[str, str], text: str) -> float | None:
    lowered = {key.lower(): value for key, value in headers.items()}
    in_body = match[1] if (match := _RETRY_DELAY.search(text)) else None
    for value, unit in (
        (lowered.get("retry-after-ms"), 1e-3),
        (lowered.get("retry-after"), 1),
        (in_body, 1),
    ):
        if value is not None and (seconds := _seconds(value, unit)) is not None:
            return max(0.0, seconds)
    return None


def _seconds(value: str, unit: float) -> float | None:
    try:
        return float(value) * unit if math.isfinite(float(value)) else None
    except ValueError:
        date = email.utils.parsedate_tz(value)
        return email.utils.mktime_tz(date) - time.time() if date else None
