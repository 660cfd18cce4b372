from press import jobs
«% block imports %»
from press.embosser import EmbosserError
«% endblock %»


class Worker:
    def __init__(self, queue, embosser, dead):
        self._queue = queue
        self._embosser = embosser
        self._dead = dead

    def drain(self, now):
        embossed = 0
        while message := self._queue.next_due(now):
            embossed += self._attempt(message, now)
        return embossed

    def _attempt(self, message, now):
«% block attempt %»
        try:
            self._embosser.emboss(jobs.parse(message.body))
        except (EmbosserError, jobs.Unreadable):
            self._queue.postpone(message, now + 1)
            return False
        self._queue.acknowledge(message)
        return True
«% endblock %»
