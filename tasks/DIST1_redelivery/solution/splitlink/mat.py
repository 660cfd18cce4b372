«% extends "workspace/splitlink/mat.py" %»
«% block link %»
        self._waiting = []
        self._unconfirmed = {}  # seq: (frame, when last transmitted), in rising order
        self._latest_of_bib = {}

    def record(self, split, now):
        self._waiting.append(split)
        self._fill_window(now)

    def on_frame(self, frame, now):
        if frame["type"] != "ack" or (frame["mat"], frame["boot"]) != (self.name, self.boot):
            return
        for seq in list(self._unconfirmed):
            if «{"each": 'seq == frame.get("seq")', "highest_contiguous": 'seq <= frame.get("upto", 0)', "with_gaps": 'seq <= frame.get("top", 0) and seq not in frame["gaps"]'}[ack]»:
                del self._unconfirmed[seq]
        self._fill_window(now)

    def tick(self, now):
        pending = list(self._unconfirmed.values())«"[:1]" if resend == "oldest_only" else ""»
        overdue = [frame for frame, sent in pending if now - sent >= self._timeout]
«% if resend == "whole_window" %»
        if overdue:
            overdue = [frame for frame, _ in pending]
«% endif %»
        for frame in overdue:
            self._send(frame, now)

    def _fill_window(self, now):
        while self._waiting and len(self._unconfirmed) < self._window:
«% if backlog == "judges_first" %»
            self._waiting.sort(key=lambda split: not split["manual"])
«% endif %»
            split = self._waiting.pop(«-1 if backlog == "newest_first" else 0»)
            self._seq += 1
            frame = {"type": "split", "mat": self.name, "boot": self.boot, "seq": self._seq}
            frame |= {"prev": self._latest_of_bib.get(split["bib"], 0), "split": split}
            self._latest_of_bib[split["bib"]] = self._seq
            self._send(frame, now)

    def _send(self, frame, now):
        self._unconfirmed[frame["seq"]] = frame, now
        self._transmit(frame)
«% endblock %»
