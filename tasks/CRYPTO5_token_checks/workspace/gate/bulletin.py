from dataclasses import dataclass

from gate import jose


@dataclass(frozen=True)
class Key:
    id: str
    alg: str
    material: bytes  # The shared secret for HS256, and the public key for EdDSA.


@dataclass(frozen=True)
class Bulletin:
    fetched: int
    keys: list
    lost: dict

    @classmethod
    def from_json(cls, fields):
        keys = [Key(key["kid"], key["alg"], jose.decode(key["k"])) for key in fields["keys"]]
        for key in keys:
            if key.alg not in ("HS256", "EdDSA") or len(key.material) != 32:
                raise ValueError(f"the key {key.id} cannot be used")
        if len({key.id for key in keys}) < len(keys):
            raise ValueError("two keys have one id")
        return cls(fields["fetched"], keys, fields.get("lost", {}))
