"""Small things that the web layer asks of us."""

HOME = "/reports"


def after_login(target):
    """Where to send a visitor who came to the login page with `?next=target`."""
    return target or HOME


def log_line(at, action, finder, ring):
    """One entry of the access log, without its final newline."""
    return f"{at} {action} finder={finder} ring={ring}"
