"""What earlier starts of a sweep have paid."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

from runner.errors import UserError
from runner.job import Job
from runner.models.caller import Meter
from runner.models.prices import price_of
from runner.store.folder import current_attempt
from runner.store.journal import JOURNAL, read_entries


def open_meter(jobs: Sequence[Job[Any]]) -> Meter:
    """Also refuses a budget that could not be kept."""
    if (budget := jobs[0].config.budget_usd) is None:
        return Meter()
    for job in jobs:
        for model in job.config.models:
            if price_of(model) is None:
                raise UserError(
                    f"budget_usd needs the price of {model.title}, which is unknown.\n"
                    "Give it in dollars for a million tokens: model.price_in=… model.price_out=…"
                )
    paid = [job for job in jobs if not all(model.is_free for model in job.config.models)]
    folders = {current_attempt(job.first_folder, job.config.fresh).folder: job for job in paid}
    return Meter(budget, sum(_spent(folder, job) for folder, job in folders.items()))


def _spent(folder: Path, job: Job[Any]) -> float:
    """Calls that were recorded before the price was known count at today's dearest."""
    prices = [price for model in job.config.models if (price := price_of(model))]
    total = 0.0
    for entry in read_entries(folder / JOURNAL):
        if entry.get("cost_usd") is not None:
            total += entry["cost_usd"]
        else:
            tokens = entry.get("tokens_in") or 0, entry.get("tokens_out") or 0
            total += max(price.of(*tokens) for price in prices)
    return total
