import json
from dataclasses import asdict, dataclass

from uplink.delivery import deliver
«% block imports %»
«% endblock %»


@dataclass
class Message:
    text: str
    urgent: bool = False


class Outbox:
    def __init__(self, modem, sleep):
        self._modem = modem
        self._sleep = sleep
        self.waiting = []
        self.sent = []  # Pairs of the gateway's number and the message.
        self.dead = []
        self.alarm = None  # Lights the lamp in the mess room.

    def post(self, text, urgent=False):
        self.waiting.append(Message(text, urgent))

    def flush(self):
«% block flush %»
        count = 0
        messages, self.waiting = self.waiting, []
        for message in messages:
            try:
                self.sent.append((deliver(self._modem, message.text, self._sleep), message))
                count += 1
            except Exception as error:
                if "credit" in str(error):
                    self.alarm = 1
        return count
«% endblock %»

    def save(self, path):
        """The generator is switched off at night."""
        queues = {"waiting": self.waiting, "dead": self.dead}
        path.write_text(json.dumps({name: list(map(asdict, q)) for name, q in queues.items()}))

    def restore(self, path):
        queues = json.loads(path.read_text())
        self.waiting = [Message(**fields) for fields in queues["waiting"]]
        self.dead = [Message(**fields) for fields in queues["dead"]]
