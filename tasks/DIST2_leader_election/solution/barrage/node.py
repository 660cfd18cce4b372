«% extends "workspace/barrage/node.py" %»
«% block election %»
        self._me = site.member(name)
        self._heard = {}  # When each member last voted for us or acked, in this term.
        self._acked = {}
        self._last_heartbeat = None
        self._has_quorum = False
        self._has_tried = False

    def may_command(self):
        return self.role == LEADER and self._has_quorum

    def resign(self, now):
        """Hand over, ahead of maintenance."""
        heirs = [m for m in self._in_touch(now) if m.name in self._acked and not m.standby]
        if self.role != LEADER or not heirs:
            return None
        heir = max(heirs, key=lambda m: «{"most_current": "(self._acked[m.name][1], m.priority)", "senior": "m.priority", "latest_ack": "(self._acked[m.name][0], m.priority)"}[heir]»)
        self._send(heir.name, messages.take_over(self.name, self.term))
        self._follow(now)
        return heir.name

    def tick(self, now):
        if self.role != LEADER:
            if self._is_time_to_stand(now):
                self._has_tried = True
                self._stand(now)
            return
        self._has_quorum = self._is_quorum(self._in_touch(now))
«% if isolated != "hold_gates" %»
        if not self._has_quorum:
            self.«"_follow" if isolated == "step_down" else "_stand"»(now)
            return
«% endif %»
        if now - self._last_beat >= self._site.heartbeat:
            self._beat(now)

    def receive(self, message, now):
        if message["sender"] not in self._site.names:
            return
        if message["kind"] == "request" and self._would_disturb(message, now):
«% if sticky != "ignore" %»
            self._send(message["sender"], messages.vote(self.name, self.term, False))
«% endif %»
            return
        if message["term"] > self.term:
            self._follow(now)
            self._enter_term(message["term"])
        handler = getattr(self, f"_on_{message['kind']}", None)
        if handler and (message["term"] == self.term or message["kind"] in ("request", "heartbeat")):
            handler(message, now)

    def _would_disturb(self, request, now):
        if request["handover"] or self.role != FOLLOWER or not self._last_heartbeat:
            return False
        at, leader = self._last_heartbeat
«% if sticky == "unless_senior" %»
        if self._site.member(request["sender"]).priority > self._site.member(leader).priority:
            return False
«% endif %»
        return now - at < self._site.timeout

    def _is_time_to_stand(self, now):
        members = self._site.members
        rank = «{"by_priority": "sum(m.priority > self._me.priority for m in members)", "by_list": "members.index(self._me)", "rotating": "(members.index(self._me) + self.term) % len(members)"}[stagger]»
        wait = self._site.timeout + rank * self._site.step
        if self._me.standby«" and self._has_tried" if standby == "needs_one_try" else ""»:
            «"wait *= 3" if standby == "last_resort" else "return False"»
        return now - self._timer_from >= wait

    def _in_touch(self, now):
        recent = [name for name, at in self._heard.items() if now - at < self._site.timeout]
        return [m for m in self._site.members if m is self._me or m.name in recent]

    def _is_quorum(self, members):
«% if quorum == "gates" %»
        return 2 * sum(len(m.gates) for m in members) > len(self._site.gates)
«% else %»
«% if quorum == "heads_and_both_banks" %»
        if {m.bank for m in members} != {m.bank for m in self._site.members}:
            return False
«% endif %»
        return 2 * len(members) > len(self._site.members)
«% endif %»

    def _follow(self, now):
        if self.role == LEADER:
            self._timer_from = now
        self.role, self.leader = FOLLOWER, None

    def _enter_term(self, term):
        self.term, self.leader = term, None
        self._heard, self._acked = {}, {}
        self._flash.write("term", term)

    def _stand(self, now, handover=False):
        self._enter_term(self.term + 1)
        self._flash.write("vote", [self.term, self.name])
        self.role = CANDIDATE
        self._timer_from = now
        self._broadcast(messages.request(self.name, self.term, self._flash.position(), handover))
        self._count_votes(now)

    def _count_votes(self, now):
        if self._is_quorum([self._me, *map(self._site.member, self._heard)]):
            self.role, self.leader, self._has_quorum = LEADER, self.name, True
            self._beat(now)

    def _deserves_vote(self, request):
«% if fresh == "index_only" %»
        return request["plan_index"] >= self._flash.position()[1]
«% else %»
        theirs = request["plan_term"], request["plan_index"]
«% if fresh == "then_priority" %»
        if theirs == self._flash.position():
            return self._site.member(request["sender"]).priority > self._me.priority
«% endif %»
        return theirs >= self._flash.position()
«% endif %»

    def _on_request(self, message, now):
        candidate = message["sender"]
        term, voted_for = self._flash.read("vote", [None, None])
        is_free = term != self.term or voted_for == candidate
        granted = message["term"] == self.term and is_free and self._deserves_vote(message)
        if granted:
            self._flash.write("vote", [self.term, candidate])
            self._timer_from = now
        self._send(candidate, messages.vote(self.name, self.term, granted))

    def _on_vote(self, message, now):
        if message["granted"] and self.role != FOLLOWER:
            self._heard[message["sender"]] = now
            if self.role == CANDIDATE:
                self._count_votes(now)

    def _on_ack(self, message, now):
        if self.role == LEADER:
            self._heard[message["sender"]] = now
            self._acked[message["sender"]] = now, message["plan_index"]

    def _on_take_over(self, message, now):
«% if standby == "votes_only" %»
        if self._me.standby:
            return
«% endif %»
        self._stand(now, handover=True)

    def _on_heartbeat(self, message, now):
        if message["term"] == self.term:
            self.role, self.leader = FOLLOWER, message["sender"]
            self._timer_from = now
            self._last_heartbeat = now, self.leader
            self._has_tried = False
        _, plan_index = self._flash.position()
        self._send(message["sender"], messages.ack(self.name, self.term, plan_index))
«% endblock %»
