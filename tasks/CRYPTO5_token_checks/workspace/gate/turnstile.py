from gate.passes import Refused, verify

ADVICE = {
    "expired": "This pass has run out",
    "not_yet": "This pass has not started",
    "wrong_gate": "This pass is for another pier",
}


class Turnstile:
    def __init__(self, bulletin, gate, places):
        self._bulletin = bulletin
        self._gate = gate
        self._places = places
        self._aboard = {}

    def scan(self, token, now):
        """Whether the arm turns, and what the display says."""
        try:
            claims = verify(token, self._bulletin, self._gate, now)
        except Refused as refusal:
            return False, ADVICE.get(refusal.reason, "Please see the purser")
        if claims["sub"] in self._aboard:
            return False, "This pass is already on board"
        if len(self._aboard) >= self._places:
            return False, "This sailing is full"
        self._aboard[claims["sub"]] = claims
        return True, "Welcome aboard"

    def sail(self):
        """The claims of those on board. The count starts again."""
        aboard, self._aboard = self._aboard, {}
        return list(aboard.values())
