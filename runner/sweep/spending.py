"""What earlier starts of a sweep have paid."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

from runner.errors import UserError
from runner.job import Job
from runner.models.billing import billed_replies
from runner.models.budget import Meter
from runner.models.prices import cost_of, price_of, reports_its_cost, unconfirmed_cost
from runner.resume.attempts import Attempts


def open_meter(jobs: Sequence[Job[Any]]) -> Meter:
    """Also refuses a budget that could not be kept."""
    attempts = Attempts.of(jobs)
    if (budget := jobs[0].config.budget_usd) is None:
        return Meter()
    for job in jobs:
        for model in job.config.models:
            if price_of(model) is None and not reports_its_cost(model):
                key = job.config.key_of(model)
                raise UserError(
                    f"budget_usd needs the price of {model.title}, which is unknown.\n"
                    f"Give it in dollars for a million tokens: {key}.price_in=… {key}.price_out=…"
                )
    paid = [job for job in jobs if not all(model.is_free for model in job.config.models)]
    folders = {folder: job for job in paid for folder in attempts.paid_for(job)}
    return Meter(budget, sum(_spent(folder, job) for folder, job in folders.items()))


def _spent(folder: Path, job: Job[Any]) -> float:
    """At today's prices, and with the most that the unconfirmed calls can have cost."""
    prices = {id(model): price_of(model) for model in job.config.models}
    total = 0.0
    for position, reply in billed_replies(folder):
        price = prices.get(id(job.model_at(position)))
        total += (cost_of(reply, price) or 0) + unconfirmed_cost(reply, price)
    return total
