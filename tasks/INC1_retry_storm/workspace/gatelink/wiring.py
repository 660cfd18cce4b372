from dataclasses import dataclass

from gatelink.client import Client
from gatelink.passes import PassService
from gatelink.transport import Transport
from gatelink.turnstile import Turnstile


@dataclass(frozen=True)
class Settings:
    gate_id: str
    zone: str
    points_per_ride: int = 2
    max_attempts: int = «attempts»
    base_delay_ms: int = «base_ms»


def build(wire, clock, settings):
    """The turnstile, and its client, which the firmware also uses for its own calls."""
    client = Client(Transport(wire, settings.gate_id), clock, settings)
    return Turnstile(PassService(client), settings), client
