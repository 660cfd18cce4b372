def provision(flash, keys):
    """Prepare a station for a ring that it has never used."""
    if any(len(key) != 32 for key in keys.values()):
        raise ValueError("every key must have 32 bytes")
    if not keys or not all(0 <= key_id <= 255 for key_id in keys):
        raise ValueError("the ring needs key ids from 0 to 255")
    flash.write("sealer", {"key": min(keys), "next": 0})
    flash.write("outbox", {"frames": [], "unsent": 0})
