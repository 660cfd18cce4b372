format_version: 1
label: model-labelled
seed: 0
rules:
  unlisted: by_range
  several: last
  silence: unconfirmed
  exhausted: gave_up
  operator: stop
  rejected: dead_letter
executable: []
patch:
  uplink/delivery.py: |
    from uplink.errors import GaveUp, Transient

    FIRST_WAIT_SECONDS = 20


    def deliver(modem, text, sleep):
        """Sends one message, waiting twice as long after each failure."""
        wait = FIRST_WAIT_SECONDS
        for attempt in range(5):
            try:
                return modem.send(text)
            except Transient as error:
                if attempt == 4:
                    raise GaveUp("could not send", error.code) from error
            sleep(wait)
            wait *= 2
  uplink/errors.py: |
    class UplinkError(Exception):
        def __init__(self, message="", code=None):
            super().__init__(message)
            self.code = code


    class Transient(UplinkError):
        pass


    class Permanent(UplinkError):
        pass


    class Unconfirmed(UplinkError):
        pass


    class GaveUp(UplinkError):
        pass


    class NeedsOperator(UplinkError):
        pass
  uplink/modem.py: |
    from uplink.errors import NeedsOperator, Permanent, Transient, Unconfirmed

    MAX_BYTES = 240


    class Modem:
        """`port.exchange(command)` gives the reply's lines, or raises TimeoutError."""

        def __init__(self, port):
            self._port = port

        def signal(self):
            return int(self._command("SIGNAL").removeprefix("BARS "))

        def send(self, text):
            """Returns the gateway's number for the message."""
            if len(text.encode()) > MAX_BYTES:
                raise Permanent("message too long")
            self._command(f"LOAD {text}")
            return int(self._command("SEND").removeprefix("SENT "))

        def _command(self, command):
            try:
                lines = self._port.exchange(command)
            except TimeoutError as error:
                raise (Unconfirmed if command == "SEND" else Transient)("modem timeout") from error
            for line in reversed(lines):
                if line.startswith("ERROR "):
                    code = int(line.split()[1])
                    if code in (13, 18) or 30 <= code <= 49:
                        raise Transient(line, code)
                    raise (Permanent if code in (12, 14) else NeedsOperator)(line, code)
            return " ".join(lines)
  uplink/outbox.py: |
    import json
    from dataclasses import asdict, dataclass

    from uplink.delivery import deliver
    from uplink.errors import GaveUp, NeedsOperator, Permanent, Unconfirmed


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
            count = 0
            self.alarm = None
            for message in list(self.waiting):
                try:
                    self.sent.append((deliver(self._modem, message.text, self._sleep), message))
                    count += 1
                except GaveUp:
                    break
                except NeedsOperator as error:
                    self.alarm = error.code
                    break
                except (Permanent, Unconfirmed):
                    self.dead.append(message)
                self.waiting.pop(0)
            return count

        def save(self, path):
            """The generator is switched off at night."""
            queues = {"waiting": self.waiting, "dead": self.dead}
            path.write_text(json.dumps({name: list(map(asdict, q)) for name, q in queues.items()}))

        def restore(self, path):
            queues = json.loads(path.read_text())
            self.waiting = [Message(**fields) for fields in queues["waiting"]]
            self.dead = [Message(**fields) for fields in queues["dead"]]
