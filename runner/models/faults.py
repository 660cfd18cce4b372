"""A try that failed, and what the provider said of it."""

import email.utils
import json
import math
import re
import time
from collections.abc import Iterator, Mapping
from typing import Any

from runner.secrets import scrub

LARGEST_REPLY = 16 << 20
"""Bytes. A reply of 128,000 tokens has about half a million."""

_CODES = ("code", "type", "status", "reason", "quotaId", "error_type", "error_code")
_MESSAGES = ("message", "msg", "error", "detail", "Message")
_INNER = ("error", "message", "detail", "metadata", "raw", "innererror", "details", "violations")
# Where a server begins to quote the request, or what the model wrote.
_QUOTATION = re.compile(r"""['"](input|failed_generation)['"]:|input_value=|\braw=""")
_RETRY_DELAY = re.compile(r"retryDelay\W+([\d.]+)s")


class CallError(Exception):
    """One try failed. `status` is None where no answer came, or one that made no sense."""

    def __init__(
        self,
        text: str,
        status: int | None = None,
        headers: Mapping[str, str] | None = None,
        *,
        was_sent: bool = True,
    ) -> None:
        text = scrub(text[:200_000])
        self.status = status
        self.retry_after = _retry_after(headers or {}, text)
        # A gateway's time-out does not stop the model behind it.
        self.may_be_billed = was_sent and status in (None, 200, 408, 504, 524)
        parts = list(_parts(_parsed(text)))
        self.codes = [p[key] for p in parts for key in _CODES if isinstance(p.get(key), str)]
        said = [p[key] for p in parts for key in _MESSAGES if isinstance(p.get(key), str)]
        said += [str(p[key]) for p in parts for key in ("param", "loc") if p.get(key)]
        self.message = " ".join(_QUOTATION.split(one)[0][:600] for one in said)
        """The provider's own words, without anything that the error quotes."""
        summary = " ".join(text.split())[:400]
        super().__init__(f"HTTP {status}: {summary}" if status else summary)

    @property
    def reason(self) -> str:
        return self.codes[0] if self.codes else str(self)[:200]


def too_large() -> CallError:
    return CallError(f"the reply is larger than {LARGEST_REPLY >> 20} MB, which no model writes")


def _parsed(text: str) -> Any:
    try:
        return json.loads(text)
    except (ValueError, RecursionError):
        return text


def _parts(body: Any, depth: int = 0) -> Iterator[Mapping[str, Any]]:
    """The error, and those inside it: a gateway wraps the one of the provider behind it."""
    if isinstance(body, str):
        yield {"message": body}
    elif isinstance(body, list) and depth < 8:
        for item in body[:10]:
            yield from _parts(item, depth + 1)
    elif isinstance(body, dict) and depth < 8:
        yield body
        for key in _INNER:
            inner = body.get(key)
            if key == "raw" or not isinstance(inner, str):
                yield from _parts(_parsed(inner) if isinstance(inner, str) else inner, depth + 1)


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
