from snow.pages import RESORT_KEY

ORIGIN = "https://snow.example.com"
MOST_URLS_IN_A_REQUEST = 30


def url_of(key):
    if key == RESORT_KEY:
        return f"{ORIGIN}/"
    kind, name = key.split(":")
    return f"{ORIGIN}/{kind}s/{name}"


class PurgeQueue:
    """Gathers keys for the job that calls the CDN. Their order is kept."""

    def __init__(self):
        self._urls = []

    def add(self, keys):
        self._urls += map(url_of, keys)

    def take_requests(self):
        urls, self._urls = self._urls, []
        return [
            {"purge": urls[start : start + MOST_URLS_IN_A_REQUEST]}
            for start in range(0, len(urls), MOST_URLS_IN_A_REQUEST)
        ]
