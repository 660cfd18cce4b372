«% extends "workspace/count/ties.py" %»
«% block tie %»
«% if ties == "lot" %»
    return min(tied, key=lots.index)
«% else %»
    stages = history«"[::-1]" if ties == "backwards" else ""»
    return min(tied, key=lambda name: ([totals[name] for totals in stages], lots.index(name)))
«% endif %»
«% endblock %»
