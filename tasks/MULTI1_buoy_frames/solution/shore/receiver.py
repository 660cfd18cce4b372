«% extends "workspace/shore/receiver.py" %»
«% block receive %»
«% if repeats == "all" %»
    return list(_scan(data))
«% else %»
    kept = {}
    for place, reading in enumerate(_scan(data)):
        key = (reading.buoy, reading.sequence) if reading.version == 2 else place
«% if repeats == "last" %»
        kept.pop(key, None)
«% endif %»
        kept.setdefault(key, reading)
    return list(kept.values())
«% endif %»
«% endblock %»
