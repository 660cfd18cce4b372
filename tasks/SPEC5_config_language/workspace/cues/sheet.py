def moves(before, after):
    """The channels that go up, and those that go down."""
    channels = sorted(before.keys() | after.keys())
    up = [n for n in channels if after.get(n, 0) > before.get(n, 0)]
    down = [n for n in channels if after.get(n, 0) < before.get(n, 0)]
    return up, down


def sheet(cues):
    lines, look = [], {}
    for cue in cues:
        up, down = (" ".join(map(str, group)) or "-" for group in moves(look, cue.levels))
        timing = f"{cue.fade:g} s" if cue.fade else "snap"
        lines.append(f"LX {cue.number:<5g}{cue.label:<24}{timing:<7}up {up} / down {down}")
        look = cue.levels
    return "\n".join(lines)
