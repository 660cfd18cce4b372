"""Scripts the modem. `replies` has a list for each command; `;` parts the lines of a reply."""

from uplink.delivery import deliver
from uplink.modem import Modem
from uplink.outbox import Outbox

HEALTHY = {"LOAD": "OK", "SEND": "SENT 1", "LAST": "NONE"}


class Port:
    def __init__(self, replies):
        self.replies = replies

    def exchange(self, command):
        verb = command.split()[0]
        reply = (self.replies.get(verb) or [HEALTHY[verb]]).pop(0)
        if reply in ("timeout", "bug"):
            raise TimeoutError if reply == "timeout" else KeyError
        return reply.split(";")


def play(level, replies, texts=("hello",)):
    modem, waits = Modem(Port(replies)), []
    outbox = Outbox(modem, waits.append)
    for text in texts:
        outbox.post(text, urgent=text.isupper())
    calls = {
        "send": lambda: modem.send(texts[0]),
        "deliver": lambda: deliver(modem, texts[0], waits.append),
        "flush": outbox.flush,
    }
    try:
        outcome = calls[level]()
    except Exception as error:
        kinds = [kind.__name__ for kind in type(error).__mro__]
        ours = "UplinkError" in kinds
        outcome = [kinds[kinds.index("UplinkError") - 1], error.code] if ours else kinds[0]
    return {
        "outcome": outcome,
        "waits": waits,
        "alarm": outbox.alarm,
        "sent": "".join(message.text for _, message in outbox.sent),
        "waiting": "".join(message.text for message in outbox.waiting),
        "dead": "".join(message.text for message in outbox.dead),
    }
