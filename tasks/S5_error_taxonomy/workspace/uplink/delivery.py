«% block deliver %»
FIRST_WAIT_SECONDS = 20


def deliver(modem, text, sleep):
    """Sends one message, waiting twice as long after each failure."""
    wait = FIRST_WAIT_SECONDS
    for _ in range(12):
        try:
            return modem.send(text)
        except Exception as error:
            if "try again" not in str(error):
                raise
            sleep(wait)
            wait *= 2
    raise Exception("could not send")
«% endblock %»
