format_version: 1
label: model-labelled
seed: 2
rules:
  quorum: heads_and_both_banks
  fresh: then_priority
  sticky: unless_senior
  stagger: rotating
  isolated: stand_again
  standby: last_resort
  heir: latest_ack
executable: []
patch:
  barrage/node.py: |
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
            self._me = site.member(name)
            self._voted_for = flash.read("voted_for")
            self._heard = {}
            self._acked = {}
            self._accepted = None  # The last accepted heartbeat: when, and its sender's priority.

        def may_command(self):
            return self.role == LEADER

        def resign(self, now):
            """Hand over, ahead of maintenance."""
            if self.role != LEADER:
                return None
            members = map(self._site.member, self._in_touch(now))
            able = [m for m in members if m.name in self._acked and m.name != self.name and not m.standby]
            if not able:
                return None
            heir = max(able, key=lambda m: (self._acked[m.name], m.priority)).name
            self._follow(now)
            self._send(heir, messages.take_over(self.name, self.term))
            return heir

        def tick(self, now):
            site = self._site
            if self.role == LEADER:
                if not self._quorum(self._in_touch(now)):
                    self._stand(now)
                elif now - self._last_beat >= site.heartbeat:
                    self._beat(now)
                return
            rank = (site.names.index(self.name) + self.term) % len(site.members)
            if now - self._timer_from >= (site.timeout + rank * site.step) * (3 if self._me.standby else 1):
                self._stand(now)

        def receive(self, message, now):
            if message["sender"] not in self._site.names:
                return
            if message["kind"] == "request" and self._disturbs(message, now):
                self._send(message["sender"], messages.vote(self.name, self.term, False))
                return
            if message["term"] > self.term:
                self._enter_term(message["term"])
                self._follow(now)
            handler = getattr(self, f"_on_{message['kind']}", None)
            if handler:
                handler(message, now)

        def _disturbs(self, message, now):
            if self.role != FOLLOWER or message["handover"] or not self._accepted:
                return False
            at, priority = self._accepted
            return now - at < self._site.timeout and self._site.member(message["sender"]).priority <= priority

        def _in_touch(self, now):
            return {n for n, at in self._heard.items() if now - at < self._site.timeout} | {self.name}

        def _quorum(self, names):
            members = self._site.members
            banks = {m.bank for m in members if m.name in names}
            return 2 * len(names) > len(members) and banks == {m.bank for m in members}

        def _follow(self, now):
            if self.role == LEADER:
                self._timer_from = now
            self.role, self.leader = FOLLOWER, None

        def _vote_for(self, name):
            self._voted_for = name
            self._flash.write("voted_for", name)

        def _enter_term(self, term):
            self.term = term
            self.leader = None
            self._heard, self._acked, self._voters = {}, {}, {self.name}
            self._flash.write("term", term)
            self._vote_for(None)

        def _stand(self, now, handover=False):
            self._enter_term(self.term + 1)
            self.role = CANDIDATE
            self._vote_for(self.name)
            self._timer_from = now
            self._broadcast(messages.request(self.name, self.term, self._flash.position(), handover))
            self._count(now)

        def _count(self, now):
            if self.role == CANDIDATE and self._quorum(self._voters):
                self.role = LEADER
                self.leader = self.name
                self._beat(now)

        def _on_request(self, message, now):
            candidate = message["sender"]
            merit = (message["plan_term"], message["plan_index"], self._site.member(candidate).priority)
            granted = (
                message["term"] == self.term
                and self._voted_for in (None, candidate)
                and merit >= (*self._flash.position(), self._me.priority)
            )
            if granted:
                self._vote_for(candidate)
                self._timer_from = now
            self._send(candidate, messages.vote(self.name, self.term, granted))

        def _on_vote(self, message, now):
            if self.role != FOLLOWER and message["granted"] and message["term"] == self.term:
                self._heard[message["sender"]] = now
                self._voters.add(message["sender"])
                self._count(now)

        def _on_ack(self, message, now):
            if message["term"] == self.term:
                self._heard[message["sender"]] = self._acked[message["sender"]] = now

        def _on_take_over(self, message, now):
            if message["term"] == self.term:
                self._stand(now, handover=True)

        def _on_heartbeat(self, message, now):
            if message["term"] == self.term:
                self.role = FOLLOWER
                self.leader = message["sender"]
                self._timer_from = now
                self._accepted = now, self._site.member(self.leader).priority
            _, plan_index = self._flash.position()
            self._send(message["sender"], messages.ack(self.name, self.term, plan_index))

        def _beat(self, now):
            self._last_beat = now
            self._broadcast(messages.heartbeat(self.name, self.term))

        def _broadcast(self, message):
            for name in self._site.names:
                if name != self.name:
                    self._send(name, message)
