"""`dry_run=true`: the jobs, and the most that they can cost. Nothing is written or called."""

import math
from collections import defaultdict
from collections.abc import Iterator, Sequence
from statistics import fmean
from typing import Any

from rich.console import Console

from leaderboard.folders.sweeps import numeric_order
from leaderboard.text import count
from runner.config.schema import ModelConfig
from runner.console import say
from runner.job import CallBound, Job, distinct
from runner.models.billing import summed
from runner.models.output_limits import limits_to_try
from runner.models.prices import price_of, reports_its_cost
from runner.models.sizes import framing, most_output_tokens
from runner.planning.labels import Labels
from runner.planning.plan import Plan
from runner.resume.attempts import Attempts
from runner.store.folder import Attempt
from runner.store.result import find_runs, read_result
from runner.text import dollars


def print_dry_run(plan: Plan, console: Console) -> None:
    labels, attempts = Labels(plan), Attempts.of(plan.jobs)
    names = {job: labels.located(job).name for job in distinct(plan.jobs)}
    unique = sorted(names, key=lambda job: numeric_order(names[job]))
    width = max(map(len, names.values()))
    say(
        console,
        f"{'job':<{width}}  {'state':<8}  {'calls at most':>13}  {'cost at most':>12}",
        "bold",
    )
    due = []
    for job in unique:
        state = _state(job, attempts.current(job))
        due += [job] if state != "finished" else []
        calls, cost = _bound(job.call_bounds() if state != "finished" else [])
        say(console, f"{names[job]:<{width}}  {state:<8}  {calls:>13,}  {dollars(cost):>12}")
    bounds = [bound for job in due for bound in job.call_bounds()]
    calls, cost = _bound(bounds)
    most = "at an unknown cost" if cost is None else f"and at most {dollars(cost)}"
    say(
        console,
        f"{count(len(unique), 'job')}, {len(due):,} to run: "
        f"at most {count(calls, 'model call')}, {most}.",
    )
    for line in sorted({line for job in due if cost is None for line in _lacking(job)}):
        say(console, line)
    if (usual := _usual_bound(bounds)) is not None and usual < (math.inf if cost is None else cost):
        say(
            console,
            f"At most {dollars(usual)} if every reply and its reasoning fit model.max_tokens, so "
            "that none is asked for again, and no turn makes several tool calls.",
        )
    if calls and (estimate := _estimate(due)):
        say(console, estimate)


def _lacking(job: Job[Any]) -> Iterator[str]:
    """What a bound on the job's cost needs."""
    for bound in job.call_bounds():
        if _bound([bound])[1] is None:
            model = bound.model
            key = job.config.key_of(model)
            needs = (
                f"dollars for a million tokens: {key}.price_in=… {key}.price_out=…"
                if price_of(model) is None
                else f"a limit on all of a reply's tokens: {key}.max_tokens=…"
            )
            yield f"A bound on the cost of {model.title} needs {needs}"


def _state(job: Job[Any], attempt: Attempt) -> str:
    if job.answer_in(attempt):
        return "finished"
    return "resume" if attempt.folder.exists() else "new"


def _bound(bounds: Sequence[CallBound]) -> tuple[int, float | None]:
    """As if no episode or phase ended early, and every try used all of its tokens."""
    paid = [bound for bound in bounds if not bound.model.is_free]
    costs = (
        _cost(bound, bound.longest_prompt, most_output_tokens(bound.model, limit))
        for bound in paid
        for limit in _limits(bound.model)
    )
    return sum(bound.calls for bound in paid), summed(costs)


def _usual_bound(bounds: Sequence[CallBound]) -> float | None:
    def cost(bound: CallBound) -> float | None:
        limit = bound.model.max_tokens
        return _cost(bound, bound.usual_prompt, limit if isinstance(limit, int) else None)

    return summed(cost(bound) for bound in bounds if not bound.model.is_free)


def _limits(model: ModelConfig) -> Sequence[int | None]:
    limits = limits_to_try(model)
    return limits if limits else [None]


def _cost(bound: CallBound, tokens_in: int, tokens_out: int | None) -> float | None:
    price = price_of(bound.model)
    if price is None or (tokens_out is None and price.most(0, 1)):
        return None
    return bound.calls * price.most(framing(bound.model) + tokens_in, tokens_out or 0)


def _estimate(due: Sequence[Job[Any]]) -> str:
    """From the finished runs of the same agent, in the same condition where there are any."""
    costs = defaultdict(list)
    for output_dir in {job.first_folder.parents[1] for job in due}:
        for folder in find_runs(output_dir) if output_dir.is_dir() else []:
            result = read_result(folder)
            if result and (cost := result.metrics.get("total_cost_usd")) is not None:
                each = cost / result.config.get("episodes", 1)
                costs[result.benchmark, result.agent, result.condition].append(each)
                costs[result.benchmark, result.agent, ""].append(each)
    total, known = 0.0, 0
    for job in due:
        like = costs[job.benchmark, job.agent, job.condition] or costs[job.benchmark, job.agent, ""]
        if like:
            total += fmean(like) * getattr(job.config, "episodes", 1)
            known += 1
    if not known:
        models = (model for job in due for model in job.config.models if not model.is_free)
        has_cost = any(price_of(model) or reports_its_cost(model) for model in models)
        return (
            "Once a run of this model has finished, the likely cost is estimated here." * has_cost
        )
    return (
        f"Estimated from finished runs: {dollars(total)} for {known:,} of the {len(due):,} to run."
    )
