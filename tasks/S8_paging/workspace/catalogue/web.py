from urllib.parse import parse_qsl, urlencode

from catalogue.listing import ListingError, list_recordings

BASE = "https://sound.example.com/recordings"


def _arguments(query):
    sort = query.get("sort", "recorded_on")
    limit = query.get("limit")
    if limit is not None and not limit.lstrip("-").isdecimal():
        raise ListingError("limit must be a number")
    return {
        "sort": sort.removeprefix("-"),
        "descending": sort.startswith("-"),
        "topic": query.get("topic"),
        "limit": None if limit is None else int(limit),
        "cursor": query.get("cursor"),
    }


def get_recordings(db, query_string):
    """The status, headers and JSON body of a response."""
    query = dict(parse_qsl(query_string))
    try:
        page = list_recordings(db, **_arguments(query))
    except ListingError as error:
        return 400, {}, {"error": str(error)}
    headers = {}
    if page["next"] is not None:
        headers["Link"] = f'<{BASE}?{urlencode(query | {"cursor": page["next"]})}>; rel="next"'
    return 200, headers, page
