«% extends "workspace/uplink/outbox.py" %»
«% block imports %»
from uplink.errors import GaveUp, NeedsOperator, Permanent, Transient, Unconfirmed
«% endblock %»
«% block flush %»
        count, self.alarm = 0, None
        for message in list(self.waiting):
«% if operator == "urgent_only" %»
            if self.alarm is not None and not message.urgent:
                continue
«% endif %»
            try:
                self.sent.append((deliver(self._modem, message.text, self._sleep), message))
                count += 1
            except (Transient, GaveUp):
                break
            except NeedsOperator as error:
                self.alarm = error.code
                «"break" if operator == "stop" else "continue"»
            except Permanent:
                «{"dead_letter": "self.dead.append(message)", "drop": "pass", "to_back": "self.waiting.append(Message(message.text, message.urgent))"}[rejected]»
            except Unconfirmed:
                self.dead.append(message)
            self.waiting = [other for other in self.waiting if other is not message]
        return count
«% endblock %»
