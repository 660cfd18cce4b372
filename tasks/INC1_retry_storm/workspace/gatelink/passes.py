from dataclasses import dataclass

from gatelink.errors import Rejected, Unavailable


@dataclass(frozen=True)
class Pass:
    id: str
    zones: tuple
    blocked: bool
    points: int | None  # None on a day or season pass.


class PassService:
    def __init__(self, client):
        self._client = client

    def look_up(self, pass_id):
        """The pass, or None if the service has never heard of it."""
        try:
            data = self._get(f"/passes/{pass_id}")
        except Rejected as error:
            if error.status == 404:
                return None
            raise
        return Pass(pass_id, tuple(data["zones"]), data.get("blocked", False), data.get("points"))

    def record_ride(self, pass_id, points):
        self._client.request("POST", "/rides", {"pass": pass_id, "points": points})

    def _get(self, path):
«% block get %»
        for url in (path, f"{path}?replica=1"):
            try:
                return self._client.request("GET", url)
            except Unavailable as error:
                failure = error
        raise failure
«% endblock %»
