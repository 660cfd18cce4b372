«% extends "workspace/station/sealer.py" %»
«% block imports %»
from station.flash import CorruptRecord

KEY_LIMIT = «key_limit»
«% endblock %»
«% block body %»
«% set order = "little" if layout == "little_endian" else "big" %»
        state = self._read("sealer") or self._recover()
        self._key_id, self._counter = state["key"], state["next"]
        self._covered = self._counter

    def _read(self, name):
        try:
            return self._flash.read(name)
        except CorruptRecord:
            return None

    def _recover(self):
«% if lost_state == "next_key" %»
        return {"key": max(self._keys), "next": 0}
«% else %»
«% if lost_state == "from_outbox" %»
        kept = (self._read("outbox") or {}).get("frames")
        if kept and (last := frames.split(bytes.fromhex(kept[-1]))).version == 2:
            counter = int.from_bytes(last.nonce[«":8" if layout == "counter_first" else "4:"»], "«order»")
            return {"key": last.key_id, "next": counter + 10000}
«% endif %»
        return {"key": None, "next": 0}
«% endif %»

    def seal(self, channel, payload):
        """The frame for this payload, as bytes."""
        if len(payload) > config.MAX_PAYLOAD:
            raise ValueError("the payload does not fit in one message")
        if self._key_id is None:
            raise SealError("the counter was lost")
        if self._counter >= KEY_LIMIT«" and channel != config.ALARM" if spent_key == "alarms_only" else ""»:
«% if spent_key == "next_key" %»
            later = [key_id for key_id in self._keys if key_id > self._key_id]
            if not later:
                raise SealError("all keys are spent")
            self._key_id, self._counter, self._covered = min(later), 0, 0
«% else %»
            raise SealError("the key is spent")
«% endif %»
        if self._counter >= self._covered:
            covered = «{"each": "self._counter + 1", "block": "self._counter + " ~ block, "boot_epoch": "(self._counter // 4096 + 1) * 4096"}[reserve]»
            self._flash.write("sealer", {"key": self._key_id, "next": covered})
            self._covered = covered
        station = self._station_id.to_bytes(4, "«order»")
        counter = self._counter.to_bytes(8, "«order»")
        nonce = «"counter + station" if layout == "counter_first" else "station + counter"»
        self._counter += 1
        header = frames.header(self._key_id, channel)
        bound = «{"header": "header", "header_and_network": "header + config.NETWORK.encode()", "key_and_channel": "header[1:]"}[bound]»
        return header + nonce + AESGCM(self._keys[self._key_id]).encrypt(nonce, payload, bound)

    def close(self):
        """Flash is always ahead of the counter, so there is nothing to save."""
«% endblock %»
