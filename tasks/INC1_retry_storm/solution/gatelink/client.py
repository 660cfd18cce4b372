«% extends "workspace/gatelink/client.py" %»
«% block request %»
        self._calls = 0
        self._quiet_until = {}

    def request(self, method, path, data=None):
        """The decoded body of the answer."""
        scope = «{"everything": "None", "same_path": "path", "same_method": "method"}[cool_off]»
        if self._clock.now_ms() < self._quiet_until.get(scope, 0):
            raise Unavailable(f"{method} {path}: cooling off")
        headers = {}
«% if writes == "same_key" %»
        if method == "POST":
            self._calls += 1
            headers["Idempotency-Key"] = f"{self._settings.gate_id}-{self._clock.now_ms()}-{self._calls}"
«% endif %»
        for attempt in range(self._settings.max_attempts):
            wait = self._settings.base_delay_ms * «{"doubling": "2**attempt", "linear": "(attempt + 1)", "tripling": "3**attempt"}[backoff]»
            sent = True
            try:
                response = self._transport.exchange(method, path, data, headers)
            except (ConnectFailed, TimedOut) as error:
                sent = isinstance(error, TimedOut)
            else:
                if response.status < 400:
                    return response.data
                if response.status not in «{"server_errors": "(429, *range(500, 600))", "gateway_errors": "(502, 503, 504)", "overload": "(429, 503)"}[retryable]»:
                    raise Rejected(response.status)
                if "retry-after" in response.headers:
«% if retry_after == "gives_up" %»
                    break
«% else %»
                    wait «"=" if retry_after == "replaces" else "+="» int(response.headers["retry-after"]) * 1000
«% endif %»
«% if writes != "same_key" %»
            if method == "POST"«" and sent" if writes == "unsent_only" else ""»:
                break
«% endif %»
            if attempt + 1 < self._settings.max_attempts:
                self._clock.sleep_ms(wait)
        self._quiet_until[scope] = self._clock.now_ms() + «cool_off_s * 1000»
        raise Unavailable(f"{method} {path}")
«% endblock %»
