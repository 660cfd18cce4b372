from autoclave.cycle import Cycle
from autoclave.signals import Abort, Elapsed, PowerRestored, Purged, Reading, Start

HEATING = [Start(), *[Purged()] * 9]
HOLDING = [*HEATING, Reading(134)]
VENTING = [*HOLDING, Elapsed(999)]


def after(*events):
    cycle = Cycle()
    for event in events:
        cycle.handle(event)
    return cycle.state.name


def test_purges_are_counted():
    assert after(Start(), *[Purged()] * «purges - 1») == "PURGING"
    assert after(Start(), *[Purged()] * «purges») == "HEATING"


def test_a_dip():
    dipped = [*HOLDING, Elapsed(100), Reading(133)]
    assert after(*dipped) == "«"VENTING" if dip == "fail" else "HEATING"»"
    assert after(*dipped, Reading(134), Elapsed(«hold - 50»)) == "«"HOLDING" if dip == "restart" else "VENTING"»"


def test_the_hold_and_the_door():
    assert after(*HOLDING, Elapsed(«hold - 1»)) == "HOLDING"
    assert after(*HOLDING, Elapsed(«hold»), Reading(«release_c»)) == "STERILE"
    assert after(*VENTING, Reading(«release_c + 1»)) == "VENTING"


def test_abort_during_the_hold():
    assert after(*HOLDING, Abort()) == "«"VENTING" if abort == "vent" else "HOLDING"»"
    assert after(*HOLDING, Abort(), Elapsed(999), Reading(20)) == "«"STERILE" if abort == "not_in_hold" else "FAILED"»"


def test_a_power_cut():
    assert after(*HOLDING, PowerRestored()) == "«"PURGING" if power == "from_the_top" else "VENTING"»"
    assert after(*VENTING, PowerRestored(), Reading(20)) == "«"FAILED" if power == "fail" else "STERILE"»"


def test_start_is_ignored_while_heating():
    assert after(*HEATING, Start()) == "HEATING"
