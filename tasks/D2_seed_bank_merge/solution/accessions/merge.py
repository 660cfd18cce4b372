«% extends "workspace/accessions/merge.py" %»
«% block merge %»
«% set best = {
  "survivor_first": "r is survivor",
  "longest": 'len(r["locality"])',
  "last_edited": 'r["edited"]',
  "most_precise": '(r["accuracy_m"] is not None, -(r["accuracy_m"] or 0))',
  "latest": 'r["test"]["day"]',
  "lowest": '-r["test"]["germinated"] / r["test"]["sown"]',
  "largest_sample": 'r["test"]["sown"]',
} %»
def _merge(group):
    group = sorted(group, key=lambda r: r["id"])  # min and max keep the first of equals.
    survivor = «{
      "oldest": 'min(group, key=lambda r: r["received"])',
      "most_seeds": 'max(group, key=lambda r: r["seeds"])',
      "home_bank": 'max(group, key=lambda r: (r["bank"] == "' ~ banks[0] ~ '", r["received"]))',
    }[survivor]»
    merged = dict(survivor)

    def take(names, candidates, key):
        source = max(candidates, key=key, default=survivor)
        merged.update({name: source[name] for name in names})

    take(["locality"], [r for r in group if r["locality"]], lambda r: «best[locality]»)
    placed = [r for r in group if None not in (r["lat"], r["lon"])]
    take(["lat", "lon", "accuracy_m"], placed, lambda r: «best[position]»)
    take(["test"], [r for r in group if r["test"]], lambda r: «best[germination]»)
«% if terms == "strictest" %»
    take(["terms"], group, lambda r: ["open", "research", "embargoed"].index(r["terms"]))
«% endif %»
    merged["seeds"] = «{
      "sum": 'sum(r["seeds"] for r in group)',
      "largest": 'max(r["seeds"] for r in group)',
      "sum_of_banks": 'sum(dict(sorted((r["bank"], r["seeds"]) for r in group)).values())',
    }[stock]»
    aliases = {alias for r in group for alias in r["aliases"]}
    merged["aliases"] = sorted(aliases | {r["id"] for r in group if r is not survivor})
    return merged


def _accessions(records):
«% if terms == "not_merged" %»
    return [
        [r for r in group if r["terms"] == terms]
        for group in matching.groups(records)
        for terms in {r["terms"] for r in group}
    ]
«% else %»
    return matching.groups(records)
«% endif %»
«% endblock %»
