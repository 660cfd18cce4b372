import json
from dataclasses import dataclass, field
from http import HTTPStatus


@dataclass(frozen=True)
class Response:
    status: int
    body: dict
    headers: dict = field(default_factory=dict)


def send(response, start_response):
    """Finishes a WSGI request."""
    headers = {"Content-Type": "application/json", **response.headers}
    start_response(f"{response.status} {HTTPStatus(response.status).phrase}", list(headers.items()))
    return [json.dumps(response.body).encode()]
