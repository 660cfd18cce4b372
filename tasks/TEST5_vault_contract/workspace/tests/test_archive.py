import io
import wave
from datetime import date

import pytest

from vault.accession import Deposit, Rejected, accession
from vault.embargo import release
from vault.finding_aid import finding_aid
from vault.fixity import audit
from vault.store import Store

RECORDED = date(2019, 4, 2)


def silence(rate=44100):
    buffer = io.BytesIO()
    with wave.open(buffer, "wb") as sound:
        sound.setparams((1, 1, rate, 0, "NONE", ""))
        sound.writeframes(bytes(rate))
    return buffer.getvalue()


def test_a_recording_is_opened_when_its_embargo_ends():
    store = Store()
    accession(store, Deposit("Ena Kerr", RECORDED, silence(), closed_until=date(2030, 1, 1)))
    assert finding_aid(store) == []
    release(store, date(2030, 1, 1))
    assert finding_aid(store) == ["Ena Kerr", "  open/ena-kerr-2019-04-02.wav  0:00:01"]


def test_a_telephone_recording_is_rejected():
    with pytest.raises(Rejected):
        accession(Store(), Deposit("Ena Kerr", RECORDED, silence(8000)))


def test_an_audit_reports_damage_and_loss():
    store = Store()
    store.put("open/a.wav", b"static", {"sha256": "aa"})
    result = audit(store, ["aa", "bb"])
    assert (result.damaged, result.lost) == (["open/a.wav"], ["bb"])
