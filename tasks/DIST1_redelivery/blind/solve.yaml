format_version: 1
label: model-labelled
seed: 2
rules:
  ack: with_gaps
  order: by_bib
  resend: oldest_only
  backlog: newest_first
  old_boot: dropped
executable: []
patch:
  splitlink/hut.py: |
    class Hut:
        def __init__(self, board, transmit):
            self._board = board
            self._transmit = transmit
            self.last_heard = {}  # By mat. The safety officer watches this for silent checkpoints.
            self._streams = {}

        def on_frame(self, frame, now):
            if frame["type"] != "split":
                return
            mat = frame["mat"]
            boot, seq = frame["boot"], frame["seq"]
            if mat not in self._streams or boot > self._streams[mat][0]:
                self._streams[mat] = boot, {0}, {}
            current, posted, held = self._streams[mat]
            if boot < current:
                return
            self.last_heard[mat] = now
            if seq not in posted:
                held[seq] = frame
            for number in sorted(held):
                if held[number]["prev"] in posted:
                    posted.add(number)
                    self._board.post(mat, held.pop(number)["split"])
            received = posted | held.keys()
            top = max(received)
            gaps = [number for number in range(1, top) if number not in received]
            self._transmit({"type": "ack", "mat": mat, "boot": boot, "top": top, "gaps": gaps})

        def silent_mats(self, now, ticks):
            return sorted(mat for mat, heard in self.last_heard.items() if now - heard > ticks)
  splitlink/mat.py: |
    class Mat:
        def __init__(self, name, boot, transmit, window=4, timeout=4):
            """`transmit(frame)` puts a frame on the air. `boot` comes from the box's flash memory."""
            self.name = name
            self.boot = boot
            self._transmit = transmit
            self._window = window
            self._timeout = timeout
            self._seq = 0
            self._waiting = []
            self._unconfirmed = {}
            self._latest = {}

        def record(self, split, now):
            self._waiting.append(dict(split))
            self._fill(now)

        def _fill(self, now):
            while self._waiting and len(self._unconfirmed) < self._window:
                split = self._waiting.pop()
                self._seq += 1
                frame = {"type": "split", "mat": self.name, "boot": self.boot, "seq": self._seq}
                frame |= {"prev": self._latest.get(split["bib"], 0), "split": split}
                self._latest[split["bib"]] = self._seq
                self._send(frame, now)

        def _send(self, frame, now):
            self._unconfirmed[frame["seq"]] = frame, now
            self._transmit(frame)

        def on_frame(self, frame, now):
            """Called for every frame that the radio hears."""
            if frame["type"] != "ack" or (frame["mat"], frame["boot"]) != (self.name, self.boot):
                return
            for seq in list(self._unconfirmed):
                if seq <= frame["top"] and seq not in frame["gaps"]:
                    del self._unconfirmed[seq]
            self._fill(now)

        def tick(self, now):
            """Called once in each tick."""
            if self._unconfirmed:
                frame, sent = self._unconfirmed[min(self._unconfirmed)]
                if now - sent >= self._timeout:
                    self._send(frame, now)
