format_version: 1
label: model-labelled
seed: 2
rules:
  backoff: steady
  attempts: 6
  busy: free
  unreadable: dead_letter
  followers: stay_queued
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
            try:
                job = jobs.parse(message.body)
            except jobs.Unreadable:
                self._give_up(message, "unreadable")
                return False
            try:
                self._embosser.emboss(job)
            except BadSource:
                self._give_up(message, "bad_source")
            except Busy as busy:
                self._queue.postpone(message, now + busy.retry_after)
            except Jam:
                message.failures += 1
                if job.needed_by is not None and now > job.needed_by:
                    self._give_up(message, "expired")
                elif message.failures >= 6:
                    self._give_up(message, "exhausted")
                else:
                    self._queue.postpone(message, now + 90)
            else:
                self._queue.acknowledge(message)
                return True
            return False

        def _give_up(self, message, reason):
            self._dead.add(message, reason)
            self._queue.acknowledge(message)
            self._queue.pause(message.book)
