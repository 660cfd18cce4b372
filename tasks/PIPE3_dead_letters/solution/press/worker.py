«% extends "workspace/press/worker.py" %»
«% block imports %»
from press.embosser import BadSource, Busy, Jam
«% endblock %»
«% block attempt %»
        try:
            job = jobs.parse(message.body)
        except jobs.Unreadable:
«% if unreadable == "dead_letter" %»
            return self._bury(message, "unreadable")
«% else %»
«% if unreadable == "quarantine" %»
            self._dead.quarantine(message)
«% endif %»
            self._queue.acknowledge(message)
            return False
«% endif %»
        late = job.needed_by is not None and now > job.needed_by
«% if expired == "dead_letter" %»
        if late:
            return self._bury(message, "expired")
«% endif %»
        try:
            self._embosser.emboss(job«", rush=late" if expired == "mark_late" else ""»)
        except BadSource:
            return self._bury(message, "bad_source")
«% if busy == "free" %»
        except Busy as error:
            self._queue.postpone(message, now + error.retry_after)
            return False
«% endif %»
        except «"Jam" if busy == "free" else "(Jam, Busy)"» as error:
«% if expired == "one_try" %»
            if late:
                return self._bury(message, "expired")
«% endif %»
            message.failures += 1
            if message.failures >= «attempts»:
                return self._bury(message, "exhausted")
            wait = «base»«{"doubling": " * 2 ** (message.failures - 1)", "linear": " * message.failures", "steady": ""}[backoff]»
«% if busy == "longer_wait" %»
            wait = max(wait, getattr(error, "retry_after", 0))
«% endif %»
            self._queue.postpone(message, now + wait)
            return False
        self._queue.acknowledge(message)
        return True

    def _bury(self, message, reason):
        self._queue.acknowledge(message)
        self._dead.add(message, reason)
«% if followers == "die_too" %»
        for later in self._queue.pending():
            if later.book == message.book:
                self._queue.acknowledge(later)
                self._dead.add(later, "book_incomplete")
«% elif followers == "stay_queued" %»
        self._queue.pause(message.book)
«% endif %»
        return False
«% endblock %»
