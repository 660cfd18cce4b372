«% extends "workspace/studio/door.py" %»
«% block imports %»
from ipaddress import ip_address«", ip_network" if bucket == "name_and_network" else ""»

from studio import settings
«% endblock %»
«% block decide %»
    def _decide(self, name, password, client, now):
        presenter, address = canonical(name), ip_address(client)
        place = «{"name_and_address": "address", "name_and_region": "address in settings.STUDIO",
          "name_and_network": "ip_network((address, 24 if address.version == 4 else 64), strict=False)"}[bucket]»
        right, on_air = self._directory.verify(name, password), self._schedule.on_air(now) == presenter
        if wait := self._throttle.attempt((presenter, place), now, right, on_air):
            return Answer(429, wait)
        return Answer(200, presenter=presenter) if right else Answer(401)


def _client(peer, headers):
    hops = [hop.strip() for hop in headers.get("x-forwarded-for", "").split(",")] + [peer]
    outside = [hop for hop in hops if hop not in settings.PROXIES]
    try:
        return str(ip_address(outside[-1]))
    except (IndexError, ValueError):
        return peer
«% endblock %»
