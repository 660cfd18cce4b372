from barrage.actuator import REST_TICKS, TRAVEL_TICKS, Actuator
from barrage.sluices import Command


def drive(actuator, is_open, start, ticks):
    actuator.obey(Command(3, is_open, term=1))
    for now in range(start, start + ticks):
        actuator.tick(now)


def test_a_gate_opens_fully():
    actuator = Actuator(3)
    drive(actuator, True, 0, TRAVEL_TICKS + 5)
    assert actuator.state == "open"


def test_the_motor_rests_before_it_reverses():
    actuator = Actuator(3)
    drive(actuator, True, 0, 50)
    drive(actuator, False, 50, REST_TICKS)
    assert (actuator.position, actuator.reversals) == (49, 1)
