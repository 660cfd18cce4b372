«% extends "workspace/reelock/station.py" %»
«% block state %»
        self._awaited = {}  # Reel: (its latest request, when that was sent)
«% endblock %»
«% block receive %»
        elif message["kind"] == "rejected":
            if message["reason"] == "fenced" and message["token"] == hold.token:
                hold.until = now
        elif "request" in message:
            request, sent = self._awaited.get(message["reel"], (None, None))
            if message["request"] != request:
                return
            del self._awaited[message["reel"]]
            if message["kind"] == "denied":
                hold.until = now
                return
            if message["token"] != hold.token:
                hold.token, hold.seq = message["token"], 0
            hold.until = «{"from_request": 'sent + message["ticks"]', "from_reply": 'now + message["ticks"] - ' ~ slack, "half": 'sent + message["ticks"] // 2'}[margin]»
«% endblock %»
«% block ask %»
        self._awaited[reel] = self._requests, now
«% endblock %»
