«% extends "workspace/uplink/delivery.py" %»
«% block deliver %»
from uplink.errors import GaveUp, Transient

FIRST_WAIT_SECONDS = 20
ATTEMPTS = «attempts»


def deliver(modem, text, sleep):
    """Sends one message, waiting twice as long after each failure."""
    errors = []
    for attempt in range(ATTEMPTS):
        if attempt:
            sleep(FIRST_WAIT_SECONDS * 2 ** (attempt - 1))
        try:
            return modem.send(text)
        except Transient as error:
            errors.append(error)
    raise «{"last": "errors[-1]", "first": "errors[0]", "gave_up": 'GaveUp("every attempt failed", errors[-1].code)'}[exhausted]»
«% endblock %»
