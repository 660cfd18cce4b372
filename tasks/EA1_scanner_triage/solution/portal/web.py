"""Small things that the web layer asks of us."""

from urllib.parse import urlsplit

HOME = "/reports"


def after_login(target):
    """Where to send a visitor who came to the login page with `?next=target`."""
    if not target or "\\" in target or not target.isprintable():
        return HOME
    try:
        url = urlsplit(target)
    except ValueError:
        return HOME
«% if return_to != "paths_only" %»
    host = url.hostname or ""
    if url.scheme == "https" and «("host == " ~ atlas|py) if return_to == "atlas_host" else 'f".{host}".endswith(".' ~ atlas ~ '")'»:
        return target
«% endif %»
    return target if url.path.startswith("/") and target[0] == "/" != target[1:2] else HOME


def _one_line(value):
    return «{
      "escape": 'value.replace("\\r", r"\\r").replace("\\n", r"\\n")',
      "space": 'value.replace("\\r", " ").replace("\\n", " ")',
      "cut": 'value.replace("\\r", "\\n").partition("\\n")[0]',
    }[line_breaks]»


def log_line(at, action, finder, ring):
    """One entry of the access log, without its final newline."""
    return f"{at} {action} finder={_one_line(finder)} ring={_one_line(ring)}"
