class Api:
    def __init__(self, sessions, register):
        """`register` gives the name for each voter number."""
        self._sessions = sessions
        self._register = register
        self._marked_by = {}

    def lookup(self, token, device, text):
        self._sessions.check(token, device, "lookup")
        return [number for number, name in self._register.items() if text.lower() in name.lower()]

    def mark(self, token, device, number):
        worker, _ = self._sessions.check(token, device, "mark")
        if number not in self._register or number in self._marked_by:
            raise ValueError("refer this voter to the presiding officer")
        self._marked_by[number] = worker

    def unmark(self, token, device, number):
        _, level = self._sessions.check(token, device, "mark")
        if level != "presiding":
            raise PermissionError("only the presiding officer can undo a mark")
        del self._marked_by[number]

    def sync(self, token, device):
        self._sessions.check(token, device, "sync")
        return sorted(self._marked_by)
