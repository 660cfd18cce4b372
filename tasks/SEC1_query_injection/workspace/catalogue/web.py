import re
import sqlite3
from urllib.parse import parse_qsl, urlsplit

from catalogue import labels, search
from catalogue.store import BadRequest, NotFound


def _route(db, path, query):
    if path == "/sheets":
        return {"sheets": search.find(db, query)}
    if path == "/labels":
        return {"labels": labels.labels(db, query)}
    if path == "/counties":
        return {"counties": search.counties(db, query)}
    if match := re.fullmatch(r"/sheets/([0-9]{1,9})/companions", path):
        return {"sheets": search.companions(db, int(match[1]))}
    raise NotFound(f"no route {path}")


def handle(db, url):
    """The status and the JSON body for a GET."""
    parts = urlsplit(url)
    try:
        return 200, _route(db, parts.path, dict(parse_qsl(parts.query)))
    except BadRequest as error:
        return 400, {"error": str(error)}
    except NotFound as error:
        return 404, {"error": str(error)}
    except sqlite3.Error:
        return 500, {"error": "the catalogue is unavailable"}
