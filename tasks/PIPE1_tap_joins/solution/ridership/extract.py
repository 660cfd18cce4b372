«% extends "workspace/ridership/extract.py" %»
«% block number %»
    return str(int(text))
«% endblock %»
