from shipdns.protocol import NoAnswer, NoSuchName, Reply, Timeout

MAX_ALIASES = 8


class Resolver:
    def __init__(self, config, hosts, ask, clock):
        self._config = config
        self._ask = ask
        self._clock = clock
        self._cache = {}
«% block resolver %»
        self._hosts = hosts

    def resolve(self, name):
        if name in self._hosts:
            return list(self._hosts[name])
        name = name.rstrip(".")
        for candidate in [name, *(f"{name}.{domain}" for domain in self._config.search)]:
            try:
                return self._follow(candidate)
            except NoSuchName:
                continue
        raise NoSuchName(name)

    def _reply_for(self, name):
        reply, expires = self._cache.get(name, (None, 0))
        if reply and (reply.code != "OK" or self._clock() < expires):
            return reply
        try:
            reply = self._ask(self._servers_for(name)[0], name)
        except Timeout:
            reply = Reply("SERVFAIL")
        self._cache[name] = reply, self._clock() + reply.ttl
        return reply

    def _servers_for(self, name):
        for domain, servers in self._config.routes.items():
            if name.endswith(domain):
                return servers
        return self._config.default
«% endblock %»

    def _follow(self, name):
        for _ in range(MAX_ALIASES + 1):
            reply = self._reply_for(name)
            if reply.code != "OK":
                raise NoSuchName(name)
            if reply.alias is None:
                return list(reply.addresses)
            name = reply.alias.lower().rstrip(".")
        raise NoAnswer(f"too many aliases, ending at {name}")
