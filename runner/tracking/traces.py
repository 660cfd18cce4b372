"""A `Trace` in MLflow's terms."""

import json
from base64 import b64encode
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from typing import Any

from generators.digest import digest
from runner.models.billing import summed
from runner.secrets import scrub
from runner.trace import Span, Trace

_LONGEST_PREVIEW = 900
_INSTANT = 1000
"""Nanoseconds. Spans that took no time must still sort in their order."""


@dataclass(frozen=True)
class Heading:
    """What MLflow's list of traces says of a run."""

    name: str
    swept: str
    """It goes before the name, of which the list shows only the start."""
    settings: Mapping[str, str]
    scores: Mapping[str, float]
    outcome: str
    error: str | None
    tags: Mapping[str, str]
    started: int


class Traces:
    def __init__(self, uri: str, experiment: str) -> None:
        from mlflow.tracing.client import TracingClient  # `MlflowClient` takes only live spans.

        self._uri, self._experiment, self._client = uri, experiment, TracingClient(uri)

    def write(self, run_id: str, number: int, trace: Trace, heading: Heading) -> None:
        """Only a run's first trace has its scores, so that MLflow's averages count them once."""
        from mlflow.entities import Span as MlflowSpan
        from mlflow.store.artifact.artifact_repository_registry import get_artifact_repository

        trace_id = f"tr-{digest([run_id, number])[:32]}"
        name = ", ".join(filter(None, [heading.name, trace.part]))
        outputs = {**({} if number else heading.scores), **trace.outputs}
        root = Span(name, "AGENT", dict(heading.settings), outputs, trace.spans)
        root.error = heading.error
        _hide_secrets(root)
        spans: list[dict[str, Any]] = []
        end = _lay_out(root, None, heading.started * 10**6, trace_id, spans)
        info = self._info(trace_id, run_id, root, heading, number)
        info.execution_duration = end // 10**6 - heading.started
        place = self._client.start_trace(info).tags["mlflow.artifactLocation"]
        if trace.is_indexed:
            try:
                self._client.log_spans(self._experiment, list(map(MlflowSpan.from_dict, spans)))
                return
            except NotImplementedError:  # A server from before MLflow 3.4.
                pass
        files = get_artifact_repository(place, tracking_uri=self._uri)
        files.upload_trace_data(json.dumps({"spans": spans}))

    def delete(self, run_id: str, keep: int = 0) -> None:
        """A run's traces, apart from the first `keep`. Those that a user added to it stay."""
        kept, token, ids = {str(number) for number in range(keep)}, None, []
        while True:
            page, token = self._client.store.search_traces(
                locations=[self._experiment],
                filter_string=f"metadata.`mlflow.sourceRun` = '{run_id}'",
                max_results=100,
                page_token=token,
            )
            numbers = {one.trace_id: one.trace_metadata.get("coordbench.trace") for one in page}
            ids += [key for key, number in numbers.items() if number and number not in kept]
            if not token:
                break
        for start in range(0, len(ids), 100):
            self._client.delete_traces(self._experiment, trace_ids=ids[start : start + 100])

    def _info(self, trace_id: str, run_id: str, root: Span, heading: Heading, number: int) -> Any:
        from mlflow.entities import AssessmentSource, Feedback, TraceInfo, TraceLocation, TraceState

        metadata = {
            "mlflow.trace_schema.version": "3",
            "mlflow.sourceRun": run_id,
            "coordbench.trace": str(number),
        }
        calls = [span for span in root.walk() if span.model]
        if usage := _usage(calls):
            metadata["mlflow.trace.tokenUsage"] = json.dumps(usage)
        if cost := _cost(calls):
            metadata["mlflow.trace.cost"] = json.dumps(cost)
        source = AssessmentSource("CODE", "coordbench")
        scores = [
            Feedback(key.replace(".", "_"), value, source=source, trace_id=trace_id)
            for key, value in ({} if number else heading.scores).items()
        ]
        outcome = ", ".join(map(str, root.outputs.values())) if number else heading.outcome
        return TraceInfo(
            trace_id,
            TraceLocation.from_experiment_id(self._experiment),
            heading.started,
            TraceState.ERROR if root.error else TraceState.OK,
            request_preview=" · ".join(filter(None, [heading.swept, root.name]))[:_LONGEST_PREVIEW],
            response_preview=(root.error or outcome)[:_LONGEST_PREVIEW],
            trace_metadata=metadata,
            tags={**heading.tags, "mlflow.traceName": root.name[:250]},
            assessments=scores,
        )


def _lay_out(span: Span, parent: str | None, start: int, trace: str, spans: list[Any]) -> int:
    """Adds the span and those below it in MLflow's JSON, and gives the time at which it ends."""
    own = b64encode((len(spans) + 1).to_bytes(8)).decode()
    attributes = {
        "mlflow.traceRequestId": trace,
        "mlflow.spanType": span.kind,
        "mlflow.spanInputs": span.inputs,
        "mlflow.spanOutputs": span.outputs,
    }
    if span.model:
        attributes["mlflow.chat.tokenUsage"] = _usage([span])
        attributes |= {"served_by": span.model, "cost_usd": span.cost_usd}
        if cost := _cost([span]):  # Told only the model, MLflow would put in a price of its own.
            attributes |= {"mlflow.llm.model": span.model, "mlflow.llm.cost": cost}
    stored: dict[str, Any] = {
        "trace_id": b64encode(bytes.fromhex(trace.removeprefix("tr-"))).decode(),
        "span_id": own,
        "parent_span_id": parent,
        "name": span.name[:250],
        "start_time_unix_nano": start,
        "events": [],
        "status": {
            "code": "STATUS_CODE_ERROR" if span.error else "STATUS_CODE_OK",
            "message": span.error or "",
        },
        "attributes": {k: _to_json(value) for k, value in attributes.items() if value is not None},
    }
    spans.append(stored)
    end = start + _INSTANT
    for index, child in enumerate(span.children, 1):
        begin = start + index * _INSTANT if span.is_parallel else end
        end = max(end, _lay_out(child, own, begin, trace, spans))
    stored["end_time_unix_nano"] = end = max(end, start + int(span.seconds * 1e9))
    return end


_to_json = json.JSONEncoder(ensure_ascii=False).encode


def _usage(calls: list[Span]) -> dict[str, int] | None:
    known = [call for call in calls if call.tokens_in is not None or call.tokens_out is not None]
    given, made = sum(c.tokens_in or 0 for c in known), sum(c.tokens_out or 0 for c in known)
    usage = {"input_tokens": given, "output_tokens": made, "total_tokens": given + made}
    return usage if known else None


def _cost(calls: list[Span]) -> dict[str, float] | None:
    """MLflow's pages show a cost only with its two parts, but a provider may give just the sum."""
    total, made = summed(c.cost_usd for c in calls), summed(c.output_usd for c in calls)
    if total is None or not calls:
        return None
    parts = {} if made is None else {"input_cost": round(total - made, 12), "output_cost": made}
    return parts | {"total_cost": total}


def _hide_secrets(root: Span) -> None:
    """Scrubbing each text apart is slow, and nearly always finds nothing."""
    spans = list(root.walk())
    parts = [[span.name, span.inputs, span.outputs, span.error, span.model] for span in spans]
    whole = "\n".join(set(_texts(parts)))
    if storable(whole) != whole:
        for span, part in zip(spans, _changed(parts, storable), strict=True):
            span.name, span.inputs, span.outputs, span.error, span.model = part


def storable(text: str) -> str:
    """With no secret, and none of the characters that a database refuses."""
    return scrub(text).replace("\0", "\ufffd").encode(errors="replace").decode()


def _texts(value: Any) -> Iterator[str]:
    left = [value]
    while left:
        if isinstance(value := left.pop(), str):
            yield value
        elif isinstance(value, dict):
            left += [*value, *value.values()]
        elif isinstance(value, list):
            left += value


def _changed(value: Any, change: Callable[[str], str]) -> Any:
    if isinstance(value, dict):
        return {_changed(key, change): _changed(item, change) for key, item in value.items()}
    if isinstance(value, list):
        return [_changed(item, change) for item in value]
    return change(value) if isinstance(value, str) else value
