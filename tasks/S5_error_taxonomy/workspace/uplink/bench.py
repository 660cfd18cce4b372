class ScriptedPort:
    """Answers each command from its list of replies, and as a healthy modem once that is empty.

    A reply is a list of lines, or an exception to raise.
    """

    def __init__(self, **replies):
        self._replies = {verb: list(queue) for verb, queue in replies.items()}
        self.commands = []

    def exchange(self, command):
        self.commands.append(command)
        verb = command.split()[0]
        if not self._replies.get(verb):
            return [self._healthy(verb)]
        reply = self._replies[verb].pop(0)
        if isinstance(reply, Exception):
            raise reply
        return reply

    def _healthy(self, verb):
        if verb == "SEND":
            return f"SENT {self.commands.count('SEND')}"
        return {"LOAD": "OK", "LAST": "NONE", "SIGNAL": "BARS 4"}[verb]
