from dataclasses import dataclass

from carpark.model import Stay


class BarrierError(Exception):
    """The barrier stays down, and an attendant is called."""


@dataclass
class Ticket:
    entered: object
    voucher: int = 0


def normal_plate(camera_text):
    """The cameras add spaces and dashes at whim."""
    return "".join(char for char in camera_text.upper() if char.isalnum())


def to_the_minute(moment):
    return moment.replace(second=0, microsecond=0)


class Station:
    def __init__(self, engine, spaces, residents=()):
        self._engine = engine
        self._spaces = spaces
        self._residents = {normal_plate(plate) for plate in residents}
        self._tickets = {}
        self.takings = 0

    @property
    def free_spaces(self):
        return self._spaces - len(self._tickets)

    def enter(self, camera_text, now):
        plate = normal_plate(camera_text)
        if plate in self._tickets:
            raise BarrierError(f"{plate} is already inside")
        if not self.free_spaces:
            raise BarrierError("the car park is full")
        self._tickets[plate] = Ticket(to_the_minute(now))

    def stamp(self, camera_text, cents):
        """A shop's voucher. Only the largest one counts."""
        ticket = self._ticket(normal_plate(camera_text))
        ticket.voucher = max(ticket.voucher, cents)

    def leave(self, camera_text, now):
        plate = normal_plate(camera_text)
        ticket = self._ticket(plate)
        stay = Stay(
            plate,
            ticket.entered,
            to_the_minute(now),
            voucher=ticket.voucher,
            permit=plate in self._residents,
        )
        price = self._engine.charge(stay)
        del self._tickets[plate]
        self.takings += price
        return price

    def _ticket(self, plate):
        if plate not in self._tickets:
            raise BarrierError(f"{plate} was not seen to enter")
        return self._tickets[plate]
