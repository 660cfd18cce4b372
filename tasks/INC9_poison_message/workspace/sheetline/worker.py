import json
import logging

«% block imports %»
«% endblock %»
log = logging.getLogger(__name__)


class Worker:
    def __init__(self, queue, handler):
        self._queue = queue
        self._handler = handler

«% block step %»
    def step(self, now):
        """Deals with one message. False if there was nothing to do."""
        message = self._queue.head()
        if message is None:
            return False
        sheet = json.loads(message["body"])
        try:
            self._handler(sheet)
        except Exception:
            log.exception("message %s failed, and will be tried again", message["id"])
        else:
            self._queue.finish(message["id"])
        return True
«% endblock %»

    def run(self, clock, sleep):
        while True:
            if not self.step(clock()):
                sleep(2)
