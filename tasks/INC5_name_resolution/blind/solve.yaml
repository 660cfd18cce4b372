format_version: 1
label: model-labelled
seed: 2
rules:
  dotted: search_first
  route: longest
  servers: benched
  negative: capped
  stale: never
  hosts: last_resort
executable: []
patch:
  shipdns/config.py: |
    from dataclasses import dataclass, field
    from ipaddress import ip_address


    @dataclass
    class Config:
        default: list = field(default_factory=list)
        routes: dict = field(default_factory=dict)
        search: list = field(default_factory=list)
        vital: list = field(default_factory=list)


    def _lines(text):
        for line in text.splitlines():
            if words := line.partition("#")[0].split():
                yield words


    def _addresses(words):
        return [str(ip_address(word)) for word in words]


    def parse_config(text):
        config = Config()
        for words in _lines(text.lower()):
            match words:
                case ["default", *servers] if servers:
                    config.default = _addresses(servers)
                case ["route", domain, *servers] if servers:
                    config.routes[domain] = _addresses(servers)
                case ["search", *domains]:
                    config.search = domains
                case ["vital", *names]:
                    config.vital += names
                case _:
                    raise ValueError(f"cannot read: {' '.join(words)}")
        if not config.default:
            raise ValueError("a default line is needed")
        return config


    def parse_hosts(text):
        """Each name's addresses, in the order of the file."""
        hosts = {}
        for address, *names in _lines(text):
            for name in names:
                hosts.setdefault(name.lower(), []).extend(_addresses([address]))
        return hosts
  shipdns/resolver.py: |
    from shipdns.protocol import NoAnswer, NoSuchName, Reply, Timeout

    MAX_ALIASES = 8


    class Resolver:
        def __init__(self, config, hosts, ask, clock):
            self._config = config
            self._ask = ask
            self._clock = clock
            self._cache = {}
            self._failed = {}
            self._hosts = {}
            for name, addresses in hosts.items():
                self._hosts.setdefault(name.lower().rstrip("."), []).extend(addresses)

        def resolve(self, name):
            name = name.lower()
            if name.endswith("."):
                candidates = [name]
            else:
                candidates = [f"{name}.{d}" for d in self._config.search] + [name] * ("." in name)
            for candidate in candidates:
                candidate = candidate.lower().rstrip(".")
                try:
                    return self._follow(candidate)
                except (NoSuchName, NoAnswer) as error:
                    if candidate in self._hosts:
                        return list(self._hosts[candidate])
                    if isinstance(error, NoAnswer):
                        raise
            raise NoSuchName(name)

        def _reply_for(self, name):
            reply, expires = self._cache.get(name, (None, 0))
            now = self._clock()
            if reply and now < expires:
                return reply
            for server in sorted(self._servers_for(name), key=lambda s: s in self._failed and now - self._failed[s] < 60):
                try:
                    reply = self._ask(server, name)
                except Timeout:
                    reply = Reply("SERVFAIL")
                if reply.code == "SERVFAIL":
                    self._failed[server] = self._clock()
                    continue
                self._cache[name] = reply, self._clock() + (reply.ttl if reply.code == "OK" else min(reply.ttl, 45))
                return reply
            raise NoAnswer(name)

        def _servers_for(self, name):
            fits = [d for d in self._config.routes if f".{name}".endswith("." + d.rstrip("."))]
            return self._config.routes[max(fits, key=len)] if fits else self._config.default

        def _follow(self, name):
            for _ in range(MAX_ALIASES + 1):
                reply = self._reply_for(name)
                if reply.code != "OK":
                    raise NoSuchName(name)
                if reply.alias is None:
                    return list(reply.addresses)
                name = reply.alias.lower().rstrip(".")
            raise NoAnswer(f"too many aliases, ending at {name}")
