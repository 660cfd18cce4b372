from fractions import Fraction

from quota import logs

WEIGHT = {"used": 1, "cancelled": 0, "no_show": «{"not_counted": 0, "deducted": -1, "counted": 1}[no_shows]»}


def _claims(groups, sessions, months):
    claims = {}
    for group in groups:
        if own := [s for s in sessions if s.group == group.name]:
            use = [
                max(0, sum(s.hours * WEIGHT[s.outcome] for s in own if s.month == month))
                for month in sorted(month.name for month in months)
            ]
            claims[group.name] = min(group.hours_asked, «{"mean": "sum(use) // len(use)", "peak": "max(use)", "latest": "use[-1]"}[claim]»)
    new = {
        g.name: «{"as_asked": "g.hours_asked", "half_asked": "g.hours_asked // 2", "smallest_claim": "min([g.hours_asked, *claims.values()])"}[newcomer]»
        for g in groups
        if g.name not in claims
    }
    return claims | new


def _ration(supply, claims, weights):
    quotas, weights = dict(claims), {name: w for name, w in weights.items() if w}
    for name in sorted(weights, key=lambda name: Fraction(claims[name], weights[name])):
        part = min(claims[name], Fraction(supply * weights[name], sum(weights.values())))
        quotas[name] = int(part)
        supply -= part
        del weights[name]
    return quotas


def allot(folder):
    groups, sessions, months = logs.read(folder)
    supply = «{
      "mean_uptime": "sum(m.hours_up for m in months) // len(months)",
      "worst_month": "min(m.hours_up for m in months)",
      "less_service": "sum(m.hours_up - m.hours_aligning for m in months) // len(months)",
    }[supply]» - «kept_back»
    claims = _claims(groups, sessions, months)
    spare = supply - sum(claims.values())
    if spare < 0:
        weights = {g.name: «{"proportional": "claims[g.name]", "level": "1", "by_funding": "g.funding_shares"}[shortage]» for g in groups}
        quotas = _ration(supply, claims, weights)
    else:
        quotas = {g.name: claims[g.name]«{"open_pool": "", "equal": " + spare // len(groups)", "teaching": " + spare * g.teaches"}[surplus]» for g in groups}
    return {"claims": claims, "quotas": quotas, "open_pool": supply - sum(quotas.values())}
