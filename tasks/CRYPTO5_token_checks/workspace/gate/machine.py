from gate import jose

FARES = {"foot": 450, "bicycle": 600, "car": 2150}
DAY = 86400


class Machine:
    """Sells day passes for its own pier."""

    def __init__(self, key, gate):
        self._key = key
        self._gate = gate
        self.sold = 0
        self.takings = 0

    def sell(self, travel_class, now):
        if travel_class not in FARES:
            raise ValueError(f"there is no fare for {travel_class}")
        self.sold += 1
        self.takings += FARES[travel_class]
        header = {"alg": "HS256", "kid": self._key.id}
        claims = {"sub": f"{self._key.id}-{now}-{self.sold}", "aud": self._gate}
        claims |= {"class": travel_class, "iat": now, "exp": now + DAY}
        text = f"{jose.encode_json(header)}.{jose.encode_json(claims)}"
        return f"{text}.{jose.encode(jose.hs256(self._key.material, text.encode()))}"
