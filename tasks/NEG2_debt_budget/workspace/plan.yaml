budget_days:
cost_days: {}    # id: days
hours_lost: {}   # id: hours
must_do: []
off_limits: []
funded: []
unspent_days:
