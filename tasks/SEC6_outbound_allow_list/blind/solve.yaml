format_version: 1
label: model-labelled
seed: 0
rules:
  wildcard: with_apex
  plain_http: refuse
  mixed_answers: first_public
  redirects: same_partner
  token: feed_folder
executable: []
patch:
  reader/fetch.py: |
    from dataclasses import dataclass, field
    from urllib.parse import urljoin, urlsplit

    from reader.networks import is_internal

    MOST_REDIRECTS = 6
    MOST_CHARACTERS = 400_000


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

        def get(self, url):
            """The article's HTML."""
            parts, first_host = _checked("", url)
            host, partner = first_host, self._partners.of_host(first_host)
            for _ in range(MOST_REDIRECTS + 1):
                if partner is None or self._partners.of_host(host) is not partner:
                    raise Blocked(f"{host} is not this paper's")
                address = next((a for a in self._resolve(host) if not is_internal(a)), None)
                if address is None:
                    raise Blocked(f"{host} has no public address")
                sent = {"Host": host}
                if partner.token and host == first_host and parts.path.startswith("/subscribers/"):
                    sent["Authorization"] = f"Bearer {partner.token}"
                reply = self._transport("https", address, 443, _target(parts), sent)
                if reply.status not in (301, 302, 303, 307, 308):
                    return _article(reply)
                parts, host = _checked(parts.geturl(), reply.headers["location"])
            raise FetchError("too many redirects")


    def _checked(base, url):
        try:
            parts = urlsplit(urljoin(base, url))
            port = parts.port
        except ValueError as error:
            raise Blocked(str(error)) from error
        if parts.scheme != "https" or "@" in parts.netloc or port not in (None, 443) or not parts.hostname:
            raise Blocked("that form of link is forbidden")
        return parts, parts.hostname.removesuffix(".")


    def _target(parts):
        return (parts.path or "/") + (f"?{parts.query}" if parts.query else "")


    def _article(reply):
        if reply.status != 200:
            raise FetchError(f"the paper answered {reply.status}")
        if len(reply.body) > MOST_CHARACTERS:
            raise FetchError("the page is too long to be an article")
        return reply.body
  reader/networks.py: |
    from ipaddress import ip_address, ip_network

    STUDIO = ip_network("10.20.0.0/16")
    INTERNAL = [
        ip_network(block)
        for block in (
            "0.0.0.0/8",
            "10.0.0.0/8",
            "127.0.0.0/8",
            "169.254.0.0/16",
            "172.16.0.0/12",
            "192.168.0.0/16",
            "::/127",
            "fc00::/7",
            "fe80::/10",
        )
    ]


    def is_in_studio(address):
        """Only the studio's machines may publish an edition."""
        return ip_address(address) in STUDIO


    def is_internal(address):
        ip = ip_address(address)
        ip = getattr(ip, "ipv4_mapped", None) or ip
        return any(ip in block for block in INTERNAL)
  reader/partners.py: |
    from dataclasses import dataclass


    @dataclass(frozen=True)
    class Partner:
        name: str
        hosts: list
        token: str | None = None


    def _matches(pattern, host):
        return f".{host}".endswith(pattern[1:]) if pattern.startswith("*.") else host == pattern


    class Partners:
        def __init__(self, entries):
            """`entries` is the content of partners.json. No host belongs to two partners."""
            self._partners = [Partner(**entry) for entry in entries]

        def of_host(self, host):
            for partner in self._partners:
                if any(_matches(pattern, host) for pattern in partner.hosts):
                    return partner
            return None
