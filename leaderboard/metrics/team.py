"""TeamBench's metrics."""

from functools import partial

from leaderboard.metrics.metric import AMOUNT, Metric

_usage = partial(Metric, range=AMOUNT, better="lower", style="number", headline=False)

METRICS = [
    Metric("pass_rate", "Pass rate", style="percent", key="pass"),
    Metric("partial_score", "Partial score"),
    Metric("workspace_score", "Workspace score"),
    _usage("turns", "Turns"),
    _usage("tool_calls", "Tool calls"),
    _usage("tokens_in", "Tokens in", key="total_tokens_in"),
    _usage("tokens_out", "Tokens out", key="total_tokens_out"),
    _usage("cost_usd", "Cost a run", key="total_cost_usd", style="usd"),
]
"""Those that each run has. The first one ranks."""
