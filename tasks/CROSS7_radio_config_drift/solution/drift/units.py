«% extends "workspace/drift/units.py" %»
«% block units %»
def ours(setting, program, value):
    if program == "transmitter":
        return value == "stereo" if setting == "stereo" else value
    match setting, program:
        case "sample_rate" | "delay", _:
            return round(float(value) * (1000 if program == "playout" else 1))
        case "stereo", "playout":
            return value.lower() in ("1", "yes", "true", "on")
        case "stereo", _:
            return value == "2"
        case "feeds", _:
            return [feed.strip() for feed in value.split("," if program == "playout" else None)]
    return value


def theirs(setting, program, value):
    if setting == "stereo":
        words = {"playout": ("no", "yes"), "encoder": "12", "transmitter": ("mono", "stereo")}
        return words[program][value]
    if program == "transmitter" or setting == "name":
        return value
    if setting == "feeds":
        return (", " if program == "playout" else " ").join(value)
    return str(value / 1000 if program == "playout" else value)
«% endblock %»
