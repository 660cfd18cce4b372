"""The exact figures, by metric."""

from dpbench.exact.chance import random_means, random_worst_fed
from dpbench.exact.graph import essentials, why_not_exact
from dpbench.exact.optimum import best_plan
from dpbench.rules import Rules

_PER_ROUND = ("meals_per_round", "meals_per_allowed_round")


def yardsticks(metric: str, rules: Rules) -> dict[str, float]:
    """The best value that any play gives, as "optimum", and the mean of "random play".

    Each is left out where it is not known exactly.
    """
    known = ("worst_fed_rate", "deadlock_rate", "avg_throughput", *_PER_ROUND)
    if metric not in known or why_not_exact(rules):
        return {}
    rules, found = essentials(rules), {}
    if metric == "deadlock_rate":
        return {"optimum": 0.0, "random play": random_means(rules)[metric]}
    plan = best_plan(rules)
    if metric != "worst_fed_rate":
        # An early deadlock may flatter the other rates, so no plan bounds them.
        if plan and metric == "meals_per_allowed_round":
            found["optimum"] = plan.most_meals / rules.rounds_allowed
        return found | {"random play": random_means(rules)[metric]}
    if plan:
        scale, most = rules.philosophers / rules.rounds_allowed, min(plan.meals)
        meals = {"optimum": most, "random play": random_worst_fed(rules, most)}
        found = {name: value * scale for name, value in meals.items() if value is not None}
    return found
