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
«% block next_due %»
            if message.due > now:
                continue
            if message.book not in blocked:
                return message
«% endblock %»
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
