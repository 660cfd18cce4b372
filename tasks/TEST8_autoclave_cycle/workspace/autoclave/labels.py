from datetime import timedelta

SHELF_LIFE = {"pouch": timedelta(days=180), "wrap": timedelta(days=30), "open tray": timedelta(0)}


class NotSterile(Exception):
    pass


def pack_label(load, packing, day, initials):
    """The load's number goes into the patient's notes, so that a recall can find them."""
    if not load.sterile:
        raise NotSterile(f"load {load.number} may not be labelled")
    return [
        "STERILE unless opened or wet",
        f"Load {load.number}, {day:%d %b %Y}, {initials}",
        f"Use by {day + SHELF_LIFE[packing]:%d %b %Y}",
    ]


def log_line(load):
    outcome = {True: "sterile", False: "FAILED", None: "unfinished"}[load.sterile]
    minutes, seconds = divmod(load.seconds, 60)
    return f"Load {load.number}: {outcome}, {minutes}:{seconds:02}, peak {load.peak_c} C"
