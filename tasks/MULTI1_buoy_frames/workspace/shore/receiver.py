from shore.frames import BadFrame, decode_at


def _scan(data):
    at = 0
    while at < len(data):
        try:
            reading, at = decode_at(data, at)
        except BadFrame:
            at += 1
        else:
            yield reading


def receive(data):
    """The readings in a capture, which is the bytes that the radio heard in one pass."""
«% block receive %»
    return list(_scan(data))
«% endblock %»
