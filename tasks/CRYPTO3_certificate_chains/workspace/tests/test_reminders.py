from datetime import timedelta

from world import END, TODAY, World

from metrology.reminders import Reminder, due


def test_a_bridge_is_due_shortly_before_its_last_day():
    world = World()
    assert due([world.bridge], world.lab.name, TODAY) == []
    reminder = Reminder(world.bridge.subject, END, overdue=False)
    assert due([world.bridge], world.lab.name, END) == [reminder]


def test_a_new_certificate_ends_the_reminders():
    world = World()
    old = world.bridge
    new = world.lab.issue(old.subject, old.key, END, END + timedelta(days=365), old.regions)
    assert due([new, old], world.lab.name, END) == []
