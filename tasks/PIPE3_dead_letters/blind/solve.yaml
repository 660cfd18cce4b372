format_version: 1
label: model-labelled
seed: 0
rules:
  backoff: steady
  attempts: 5
  busy: longer_wait
  unreadable: quarantine
  followers: die_too
  expired: one_try
executable: []
patch:
  press/queue.py: |
    from dataclasses import dataclass


    @dataclass
    class Message:
        id: str
        book: str
        body: str
        due: int = 0
        failures: int = 0


    class Queue:
        """Messages stay in the order of publishing until they are acknowledged."""

        def __init__(self):
            self._messages = []
            self._paused = set()

        def publish(self, message_id, book, body):
            if all(message.id != message_id for message in self._messages):
                self._messages.append(Message(message_id, book, body))

        def next_due(self, now):
            """The oldest message that may be worked on, or None."""
            blocked = set(self._paused)
            for message in self._messages:
                if message.due <= now and message.book not in blocked:
                    return message
                blocked.add(message.book)
            return None

        def acknowledge(self, message):
            self._messages.remove(message)

        def postpone(self, message, until):
            message.due = until

        def pause(self, book):
            self._paused.add(book)

        def release(self, book):
            self._paused.discard(book)

        def pending(self):
            return list(self._messages)
  press/worker.py: |
    from press import jobs
    from press.embosser import BadSource, Busy, Jam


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
            job = self._read(message)
            if job is None:
                return False
            try:
                self._embosser.emboss(job)
            except BadSource:
                self._bury(message, "bad_source")
            except (Jam, Busy) as error:
                message.failures += 1
                if isinstance(error, Jam) and job.needed_by is not None and now > job.needed_by:
                    self._bury(message, "expired")
                elif message.failures >= 5:
                    self._bury(message, "exhausted")
                else:
                    self._queue.postpone(message, now + max(90, getattr(error, "retry_after", 0)))
            else:
                self._queue.acknowledge(message)
                return True
            return False

        def _read(self, message):
            try:
                return jobs.parse(message.body)
            except jobs.Unreadable:
                self._dead.quarantine(message)
                self._queue.acknowledge(message)
                return None

        def _bury(self, message, reason):
            self._dead.add(message, reason)
            self._queue.acknowledge(message)
            for later in self._queue.pending():
                if later.book == message.book and self._read(later):
                    self._dead.add(later, "book_incomplete")
                    self._queue.acknowledge(later)
