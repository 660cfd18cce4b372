«% extends "workspace/reelock/leases.py" %»
«% block server %»
        self._leases = «'disk.get("leases", {})' if restart == "leases_survive" else "{}"»
        self._tokens = disk.get("tokens", 0)
        self._opens = now«" + (LEASE_TICKS if self._tokens else 0)" if restart == "quiet_period" else ""»

    def handle(self, message, now):
        lease = self._decide(message, now) if now >= self._opens else None
        self._disk.put("tokens", self._tokens)
«% if restart == "leases_survive" %»
        self._disk.put("leases", self._leases)
«% endif %»
        if message["kind"] == "release":
            return None
        if lease is None:
            return _answer("denied", message)
        return _answer("granted", message, token=lease["token"], ticks=lease["ends"] - now)

    def _decide(self, message, now):
        lease = self._leases.get(message["reel"])
        is_live = lease and now < lease["ends"]
        if message["kind"] == "acquire":
            if not is_live:
                return self._grant(message, now)
            return lease if lease["station"] == message["station"] else None
        if not lease or (lease["station"], lease["token"]) != (message["station"], message["token"]):
            return None
        if message["kind"] == "release":
            return self._leases.pop(message["reel"])
        if not is_live:
            return «{"refused": "None", "same_token": 'self._grant(message, now, lease["token"])', "new_token": "self._grant(message, now)"}[late_renewal]»
        lease["ends"] = «{"from_now": "now", "from_expiry": 'lease["ends"]', "capped": 'min(now, lease["issued"] + LEASE_TICKS)'}[renewal]» + LEASE_TICKS
        return lease

    def _grant(self, message, now, token=None):
        if token is None:
            token = self._tokens = self._tokens + 1
        lease = {"station": message["station"], "token": token, "issued": now, "ends": now + LEASE_TICKS}
        self._leases[message["reel"]] = lease
        return lease
«% endblock %»
