from uplink import reports
from uplink.bench import ScriptedPort
from uplink.delivery import deliver
from uplink.modem import MAX_BYTES, Modem
from uplink.outbox import Outbox


def test_a_message_is_loaded_and_sent():
    port = ScriptedPort()
    assert Modem(port).send("hello") == 1
    assert port.commands == ["LOAD hello", "SEND"]


def test_signal():
    assert Modem(ScriptedPort(SIGNAL=[["BARS 2"]])).signal() == 2


def test_waits_double_while_no_satellite_is_in_view():
    waits = []
    deliver(Modem(ScriptedPort(SEND=[["ERROR 32"]] * 2)), "hello", waits.append)
    assert waits == [20, 40]


def test_the_queue_survives_the_night(tmp_path):
    evening, morning = (Outbox(Modem(ScriptedPort()), sleep=None) for _ in range(2))
    evening.post(reports.roll_call(["«leader»"], {}))
    evening.save(tmp_path / "outbox.json")
    morning.restore(tmp_path / "outbox.json")
    assert morning.flush() == 1


def test_weather_is_terse():
    assert reports.weather(6, -3.5, 987.2, 230, 18) == "WX 06Z T-3.5 P987 SW18"


def test_nest_counts_are_split_to_fit():
    messages = reports.nest_counts({f"colony{n}": 100 + n for n in range(60)})
    assert len(messages) > 1
    assert all(len(message) <= MAX_BYTES for message in messages)
