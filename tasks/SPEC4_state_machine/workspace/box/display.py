WIDTH = 21
BANNERS = {"fencing": "", "halted": "HALT", "break": "BREAK"}


def clock_face(ms):
    """Tenths are shown in the last ten seconds."""
    if ms < 10_000:
        return f"{ms // 1000}.{ms % 1000 // 100}"
    minutes, seconds = divmod(ms // 1000, 60)
    return f"{minutes}:{seconds:02}"


def lines(view):
    left, right = view["score"]
    top = f"{left:<3}{clock_face(view['clock_ms']):^{WIDTH - 6}}{right:>3}"
    if view["state"] == "finished":
        banner = view["winner"].upper()
    else:
        banner = f"P{view['period']} {BANNERS[view['state']]}".strip()
    left_cards, right_cards = ("*" * min(count, 3) for count in view["cards"])
    return [top, f"{left_cards:<3}{banner:^{WIDTH - 6}}{right_cards:>3}"]
