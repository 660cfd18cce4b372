from dataclasses import dataclass, field
«% block imports %»
from urllib.parse import urljoin, urlsplit
«% endblock %»

MOST_REDIRECTS = «hops»
MOST_CHARACTERS = 400_000
PORTS = {"https": 443, "http": 80}


class Blocked(Exception):
    """We do not send requests there."""


class FetchError(Exception):
    """The paper gave us no article."""


@dataclass(frozen=True)
class Reply:
    status: int
    body: str = ""
    headers: dict = field(default_factory=dict)  # Names are in lower case.


class Fetcher:
    def __init__(self, partners, resolve, transport):
        self._partners = partners
        self._resolve = resolve
        self._transport = transport

«% block get %»
    def get(self, url):
        """The article's HTML."""
        host = urlsplit(url).netloc
        partner = self._partners.of_host(host)
        if partner is None or self._resolve(host) == ["127.0.0.1"]:
            raise Blocked(f"{host} is not one of our papers")
        headers = {"Authorization": f"Bearer {partner.token}"} if partner.token else {}
        for _ in range(MOST_REDIRECTS + 1):
            parts = urlsplit(url)
            port = parts.port or PORTS.get(parts.scheme)
            sent = headers | {"Host": parts.hostname}
            reply = self._transport(parts.scheme, parts.hostname, port, _target(parts), sent)
«% endblock %»
            if reply.status not in (301, 302, 303, 307, 308):
                return _article(reply)
            url = urljoin(url, reply.headers["location"])
        raise FetchError("too many redirects")
«% block more %»
«% endblock %»


def _target(parts):
    return (parts.path or "/") + (f"?{parts.query}" if parts.query else "")


def _article(reply):
    if reply.status != 200:
        raise FetchError(f"the paper answered {reply.status}")
    if len(reply.body) > MOST_CHARACTERS:
        raise FetchError("the page is too long to be an article")
    return reply.body
