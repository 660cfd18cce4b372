from barrage import messages

FOLLOWER, CANDIDATE, LEADER = "follower", "candidate", "leader"


class Node:
    def __init__(self, name, site, flash, send, now):
        """`send(to, message)` hands a message to the network. A restart makes a new Node."""
        self.name = name
        self.role = FOLLOWER
        self.leader = None
        self.term = flash.read("term", 0)
        self._site = site
        self._flash = flash
        self._send = send
        self._timer_from = now
        self._last_beat = now
«% block election %»
        self._voted_for = None
        self._votes = 0

    def may_command(self):
        return self.role == LEADER

    def resign(self, now):
        """Hand over, ahead of maintenance."""
        return None

    def tick(self, now):
        if self.role == LEADER:
            if now - self._last_beat >= self._site.heartbeat:
                self._beat(now)
        elif now - self._timer_from >= self._site.timeout:
            self._stand(now)

    def receive(self, message, now):
        if message["term"] > self.term:
            self._enter_term(message["term"])
            self.role = FOLLOWER
        handler = getattr(self, f"_on_{message['kind']}", None)
        if handler:
            handler(message, now)

    def _enter_term(self, term):
        self.term = term
        self.leader = None
        self._voted_for = None
        self._flash.write("term", term)

    def _stand(self, now):
        self._enter_term(self.term + 1)
        self.role = CANDIDATE
        self._voted_for = self.name
        self._votes = 1
        self._timer_from = now
        self._broadcast(messages.request(self.name, self.term, self._flash.position()))

    def _on_request(self, message, now):
        candidate = message["sender"]
        granted = message["term"] == self.term and self._voted_for in (None, candidate)
        if granted:
            self._voted_for = candidate
            self._timer_from = now
        self._send(candidate, messages.vote(self.name, self.term, granted))

    def _on_vote(self, message, now):
        if self.role != CANDIDATE or not message["granted"]:
            return
        self._votes += 1
        if self._votes >= len(self._site.members) // 2:
            self.role = LEADER
            self.leader = self.name
            self._beat(now)

    def _on_heartbeat(self, message, now):
        if message["term"] == self.term:
            self.role = FOLLOWER
            self.leader = message["sender"]
            self._timer_from = now
        _, plan_index = self._flash.position()
        self._send(message["sender"], messages.ack(self.name, self.term, plan_index))
«% endblock %»

    def _beat(self, now):
        self._last_beat = now
        self._broadcast(messages.heartbeat(self.name, self.term))

    def _broadcast(self, message):
        for name in self._site.names:
            if name != self.name:
                self._send(name, message)
