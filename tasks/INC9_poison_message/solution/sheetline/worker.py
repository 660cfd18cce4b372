«% extends "workspace/sheetline/worker.py" %»
«% block imports %»
from sheetline import MAX_STRIKES, RETRY_SECONDS, errors

«% endblock %»
«% block step %»
    def step(self, now):
        """Deals with one message. False if there was nothing to do."""
        if crashed := self._queue.interrupted():
            self._note_crash(crashed)
        message = self._queue.head(now)
        if message is None:
            return False
        try:
            sheet = json.loads(message["body"])
        except (ValueError, RecursionError):
            sheet = None
        if not isinstance(sheet, dict):
            self._queue.update(message["id"], state="dead", reason="malformed")
            return True
        self._queue.update(message["id"], in_handler=1, pauses_all=0)
        try:
            self._handler(sheet)
        except Exception as error:
            log.warning("message %s failed: %r", message["id"], error)
            outcome = self._after(error, message, now) | {"not_before": now + RETRY_SECONDS}
        else:
            outcome = {"state": "done"}
        self._queue.update(message["id"], in_handler=0, **outcome)
        return True

    def _note_crash(self, message):
«% set column = "strikes" if crash == "like_a_failure" else "crashes" %»
        outcome = {"«column»": message["«column»"] + 1}
        if outcome["«column»"] >= «{"like_a_failure": "MAX_STRIKES", "second": 2, "first": 1}[crash]»:
            outcome |= {"state": "dead", "reason": "crashed"}
        self._queue.update(message["id"], in_handler=0, **outcome)

    def _after(self, error, message, now):
        is_outage = isinstance(error, errors.ServiceDown)
        if is_outage«' and now - message["put_at"] < 86400' if outage == "counts_late" else ""»:
            return {«'"pauses_all": 1' if outage == "whole_queue" else ""»}
        outcome = {"strikes": message["strikes"] + 1, "last_error": repr(error)}
        is_hopeless = «{"unreadable": "isinstance(error, errors.Unreadable)", "also_too_large": "isinstance(error, errors.Unreadable | errors.TooLarge)", "same_twice": 'not is_outage and repr(error) == message["last_error"]'}[hopeless]»
        if is_hopeless or outcome["strikes"] >= MAX_STRIKES:
            outcome |= {"state": "dead", "reason": type(error).__name__}
        return outcome
«% endblock %»
