"""Shares an edition's scripts among the readers who have come in."""


def _words(script):
    return sum(len(paragraph.split()) for paragraph in script)


def share(scripts, readers):
    """A reader for each script. Listeners tell articles apart by voice, so voices alternate."""
    if not readers:
        raise ValueError("nobody has come in to read")
    load = dict.fromkeys(readers, 0)
    chosen = []
    for script in scripts:
        rested = [reader for reader in readers if [reader] != chosen[-1:]] or readers
        reader = min(rested, key=load.get)
        load[reader] += _words(script)
        chosen.append(reader)
    return chosen


def playlist(scripts, readers):
    """The M3U file for the memory sticks. Players speak a track's title when it is skipped to."""
    lines = ["#EXTM3U"]
    for number, (script, reader) in enumerate(zip(scripts, share(scripts, readers)), start=1):
        lines += [f"#EXTINF:-1,{script[0]}, read by {reader}", f"{number:02}.mp3"]
    return "\n".join(lines) + "\n"
