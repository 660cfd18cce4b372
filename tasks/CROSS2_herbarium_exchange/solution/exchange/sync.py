«% extends "workspace/exchange/sync.py" %»
«% block pull %»
    return [sheet for specimen in catalogue if (sheet := to_sheet(specimen))]
«% endblock %»
