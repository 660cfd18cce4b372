«% extends "workspace/claims/money.py" %»
«% block convert %»
    exact = Decimal(line.amount) * Decimal(rate.pounds) * 100 / rate.per
«% endblock %»
