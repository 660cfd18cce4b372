«% extends "workspace/playback/cues.py" %»
«% block inside %»
    if not path.is_relative_to(folder.resolve()):
«% endblock %»
