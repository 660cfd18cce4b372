"""Between each program's form of a value and ours."""


«% block units %»
def ours(setting, program, value):
    if program == "transmitter":
        return value == "stereo" if setting == "stereo" else value
    match setting:
        case "sample_rate" | "delay":
            return int(float(value)) * (1000 if program == "playout" else 1)
        case "stereo":
            return value in ("yes", "2")
        case "feeds":
            return value.split()
    return value
«% endblock %»
