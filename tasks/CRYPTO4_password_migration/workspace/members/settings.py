import json
from dataclasses import dataclass


@dataclass(frozen=True)
class Settings:
    cost: int
    pepper_id: str
    peppers: dict  # Bytes by id. Kept out of the table and its backups.

    def __post_init__(self):
        if self.pepper_id not in self.peppers:
            raise ValueError(f"there is no pepper {self.pepper_id}")
        if not 1 <= self.cost <= 14:
            raise ValueError("the cost is from 1 to 14")


def load(path):
    with open(path, encoding="utf-8") as source:
        fields = json.load(source)
    peppers = {name: bytes.fromhex(text) for name, text in fields["peppers"].items()}
    return Settings(fields["cost"], fields["pepper_id"], peppers)
