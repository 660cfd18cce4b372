«% extends "workspace/tide/stream.py" %»
«% block split %»
    frames, at = [], download.find(SYNC)
    while 0 <= at < len(download) - 1:
        end = at + max(download[at + 1], 2)
        if end > len(download):
            break
        frames.append(download[at:end])
        at = download.find(SYNC, end)
    return frames
«% endblock %»
