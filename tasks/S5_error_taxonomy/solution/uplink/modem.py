«% extends "workspace/uplink/modem.py" %»
«% block imports %»
from uplink.errors import NeedsOperator, Permanent, Transient, Unconfirmed, UplinkError, from_code

GRAVEST_FIRST = [NeedsOperator, Permanent, Transient]
«% endblock %»
«% block send %»
        if len(text.encode()) > MAX_BYTES:
            raise Permanent("message too long")
        self._command(f"LOAD {text}")
        return int(self._command("SEND").removeprefix("SENT "))

    def _command(self, command):
        try:
            lines = self._port.exchange(command)
        except TimeoutError as error:
«% if silence == "unconfirmed" %»
            if command == "SEND":
                raise Unconfirmed("no reply to SEND") from error
«% elif silence == "ask" %»
            try:
                if command == "SEND" and (last := self._command("LAST")).startswith("SENT "):
                    return last
            except UplinkError:
                pass
«% endif %»
            raise Transient("no reply") from error
        errors = [from_code(int(line.split()[1])) for line in lines if line.startswith("ERROR ")]
        if errors:
            raise «{"first": "errors[0]", "last": "errors[-1]", "gravest": "min(errors, key=lambda error: GRAVEST_FIRST.index(type(error)))"}[several]»
        return " ".join(lines)
«% endblock %»
