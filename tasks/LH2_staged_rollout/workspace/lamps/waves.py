def plan_waves(lamps, version, percents):
    """The ids of the lamps to flash, wave by wave."""
«% block plan %»
    return [[lamp.id for lamp in lamps]]
«% endblock %»
