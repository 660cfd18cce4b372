«% extends "workspace/reader/fetch.py" %»
«% block imports %»
from ipaddress import ip_address
from urllib.parse import urljoin, urlsplit

from reader.networks import INTERNAL
«% endblock %»
«% block get %»
    def get(self, url):
        """The article's HTML."""
        _, first_host, partner = self._destination(url)
        for hop in range(MOST_REDIRECTS + 1):
            scheme, host, owner = self._destination(url)
«% if redirects != "any_partner" %»
            if «"owner != partner" if redirects == "same_partner" else "host != first_host"»:
                raise Blocked(f"a redirect may not lead to {host}")
«% endif %»
            target, sent = _target(urlsplit(url)), {"Host": host}
            if partner.token and scheme == "https" and host == first_host«{"while_same_host": "", "first_request": " and hop == 0",
              "feed_folder": ' and target.startswith("/subscribers/")'}[token]»:
                sent["Authorization"] = f"Bearer {partner.token}"
            reply = self._transport(scheme, self._address(host), PORTS[scheme], target, sent)
«% endblock %»
«% block more %»

    def _destination(self, url):
        try:
            parts = urlsplit(url)
            port = parts.port
        except ValueError as error:
            raise Blocked(f"not a URL: {error}") from error
        if parts.scheme not in «'["https"]' if plain_http == "refuse" else "PORTS"» or port not in (None, PORTS[parts.scheme]):
            raise Blocked("that scheme or port is not allowed")
        host = (parts.hostname or "").removesuffix(".")
        partner = self._partners.of_host(host)
        if partner is None or "@" in parts.netloc:
            raise Blocked(f"{parts.netloc} is not one of our papers")
        return «'"https"' if plain_http == "upgrade" else "parts.scheme"», host, partner

    def _address(self, host):
        answers = self._resolve(host)
        public = [answer for answer in answers if not _is_internal(ip_address(answer))]
        if not public«" or public != answers" if mixed_answers == "refuse" else ""»:
            raise Blocked(f"{host} has no address that we may use")
        return «"min(public, key=lambda a: (ip_address(a).version, int(ip_address(a))))" if mixed_answers == "lowest_public" else "public[0]"»


def _is_internal(address):
    address = getattr(address, "ipv4_mapped", None) or address
    return any(address in network for network in INTERNAL)
«% endblock %»
