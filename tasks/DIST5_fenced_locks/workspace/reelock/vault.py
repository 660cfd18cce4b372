class Vault:
    def __init__(self, disk):
        self._disk = disk

    def handle(self, message, now):
        return self._write(message) if message["kind"] == "write" else self._read(message)

    def _read(self, message):
        reel, frame = message["reel"], message["frame"]
«% block read %»
«% endblock %»
        content = self._disk.get(f"frame:{reel}:{frame}")
        return {"kind": "frame", "reel": reel, "frame": frame, "content": content}

    def _write(self, message):
        receipt = {field: message[field] for field in ("reel", "token", "seq")}
«% block write %»
«% endblock %»
        self._disk.put(f"frame:{message['reel']}:{message['frame']}", message["content"])
        return {"kind": "stored", **receipt}
