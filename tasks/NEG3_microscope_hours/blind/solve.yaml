format_version: 1
label: model-labelled
seed: 2
rules:
  claim: mean
  no_shows: counted
  newcomer: half_asked
  shortage: proportional
  surplus: teaching
  supply: worst_month
executable: []
patch:
  quota/allot.py: |
    from quota import logs


    def allot(folder):
        groups, sessions, months = logs.read(folder)
        supply = max(0, min(m.hours_up for m in months) - 24)
        claims = {}
        for g in groups:
            own = [s for s in sessions if s.group == g.name]
            use = sum(s.hours for s in own if s.outcome != "cancelled")
            claims[g.name] = min(use // len(months), g.hours_asked) if own else g.hours_asked // 2
        total = sum(claims.values())
        if total > supply:
            quotas = {name: claim * supply // total for name, claim in claims.items()}
        else:
            quotas = {g.name: claims[g.name] + (supply - total) * g.teaches for g in groups}
        return {"claims": claims, "quotas": quotas, "open_pool": supply - sum(quotas.values())}
