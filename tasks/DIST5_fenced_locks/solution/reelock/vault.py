«% extends "workspace/reelock/vault.py" %»
«% block read %»
«% if fence == "reads_too" %»
        self._disk.put(f"fence:{reel}", max(message["token"], self._disk.get(f"fence:{reel}", 0)))
«% endif %»
«% endblock %»
«% block write %»
        reel, token, seq = receipt.values()
        fence = "fence:" + reel«'.partition("/")[0]' if fence == "per_film" else ""»
        if token < self._disk.get(fence, 0):
            return {"kind": "rejected", **receipt, "reason": "fenced"}
        last = self._disk.get(f"seq:{reel}:{token}", 0)
        if seq <= last:
            return «'{"kind": "rejected", **receipt, "reason": "old"}' if repeat == "refused" else '{"kind": "stored", **receipt}'»
«% if repeat == "strictly_next" %»
        if seq > last + 1:
            return {"kind": "rejected", **receipt, "reason": "gap"}
«% endif %»
        self._disk.put(fence, token)
        self._disk.put(f"seq:{reel}:{token}", seq)
«% endblock %»
