«% extends "workspace/shipdns/resolver.py" %»
«% block resolver %»
        self._hosts = {}
        for name, addresses in hosts.items():
            self._hosts.setdefault(name.lower(), []).extend(addresses)
        self._last_good = {}
        self._benched_until = {}

    def resolve(self, name):
        for candidate in self._candidates(name.lower()):
            listed = self._hosts.get(candidate, [])
«% if hosts == "override" %»
            if listed:
                return list(listed)
«% endif %»
            try:
                found = self._follow(candidate)
            except (NoSuchName, NoAnswer) as error:
                if listed:
                    return list(listed)
                if isinstance(error, NoAnswer):
                    raise
            else:
                return «"list(dict.fromkeys(listed + found))" if hosts == "merged" else "found"»
        raise NoSuchName(name)

    def _candidates(self, name):
        if name.endswith("."):
            return [name[:-1]]
        searched = [f"{name}.{domain}" for domain in self._config.search]
        return «{"itself_first": "[name, *searched]", "search_first": "[*searched, name]", "itself_only": "[name]"}[dotted]» if "." in name else searched

    def _reply_for(self, name):
        known, expires = self._cache.get(name, (None, 0))
        if known and self._clock() < expires:
            return known
        routes = [domain for domain in self._config.routes if f".{name}".endswith(f".{domain}")]
        servers = self._config.routes[«"routes[0]" if route == "first_listed" else "max(routes, key=len)"»] if routes else self._config.default
        reply = self._ask_in_turn(servers, name)
«% if route == "longest_then_default" %»
        if routes and reply and reply.code == "NXDOMAIN":
            reply = self._ask_in_turn(self._config.default, name)
«% endif %»
        if reply is None:
«% if stale != "never" %»
            if known and known.code == "OK" and «"name in self._config.vital" if stale == "vital_only" else "self._clock() - expires < " ~ stale_s»:
                return known
«% endif %»
            raise NoAnswer(name)
        ttl = reply.ttl if reply.code == "OK" else «{"as_told": "reply.ttl", "capped": "min(reply.ttl, " ~ cap_s ~ ")", "not_on_board": "0 if routes else reply.ttl"}[negative]»
        self._cache[name] = reply, self._clock() + ttl
        return reply

    def _ask_in_turn(self, servers, name):
        for server in «{"as_listed": "servers", "last_good": "sorted(servers, key=lambda s: s != self._last_good.get(tuple(servers)))", "benched": "sorted(servers, key=lambda s: self._clock() < self._benched_until.get(s, 0))"}[servers]»:
            try:
                reply = self._ask(server, name)
            except Timeout:
                reply = Reply("SERVFAIL")
            if reply.code != "SERVFAIL":
                self._last_good[tuple(servers)] = server
                return reply
            self._benched_until[server] = self._clock() + 60
        return None
«% endblock %»
