"""Cuts a modem download into frames."""

SYNC = 0xA5


def split(download):
«% block split %»
    frames = []
    for piece in download.split(bytes([SYNC]))[1:]:
        frame = bytes([SYNC]) + piece
        if len(frame) >= 2 and len(frame) >= frame[1]:
            frames.append(frame[: frame[1]])
    return frames
«% endblock %»
