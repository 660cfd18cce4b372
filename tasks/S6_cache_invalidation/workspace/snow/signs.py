"""The lamp boards at the top of each lift."""

LAMPS = {"open": "G", "grooming": "A", "closed": "R"}
COLUMNS = 16


def board(pages, zone):
    """A line for each run, and a warning if there is no easy way down."""
    page = pages.zone(zone)
    if page is None:
        return []
    lines = [
        f"{run['name'].upper()[: COLUMNS - 2]:<{COLUMNS - 1}}{LAMPS[run['status']]}"
        for run in page["runs"]
    ]
    if page["easiest"] is None:
        lines.append("RIDE LIFT DOWN")
    elif page["easiest"] in ("red", "black"):
        lines.append("EXPERTS ONLY")
    return lines
