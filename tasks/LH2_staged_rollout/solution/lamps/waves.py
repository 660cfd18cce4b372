«% extends "workspace/lamps/waves.py" %»
«% block plan %»
    due = sorted((lamp for lamp in lamps if lamp.version != version), key=lambda lamp: lamp.id)
    crossings = [lamp.id for lamp in due if lamp.crossing]
«% if order != "by_id" %»
    due.sort(key=lambda lamp: «"lamp.pole % 2 == 0" if order == "alternate" else "lamp.depot_km"»)
«% endif %»
    ordinary = [lamp.id for lamp in due if not lamp.crossing]
    ends = [(len(ordinary) * percent + «{"up": 99, "down": 0, "nearest": 50}[wave_size]») // 100 for percent in percents]
    waves = [ordinary[start:end] for start, end in zip([0, *ends], ends) if start < end]
«% if crossings == "last_wave" %»
    waves[-1:] = [sum(waves[-1:], []) + crossings]
«% elif crossings == "own_wave" %»
    waves.append(crossings)
«% endif %»
    return [wave for wave in waves if wave]
«% endblock %»
