from catalogue import create, editing, topics


def test_a_recording_counts_once_at_each_level():
    db = create()
    editing.add(db, "Nets", topics=["work/fishing", "work/boats"])
    assert topics.tree(db) == ["work (1)", "  boats (1)", "  fishing (1)"]


def test_renaming_moves_the_whole_branch():
    db = create()
    editing.add(db, "Nets", topics=["work/fishing"])
    topics.rename(db, "work", "trades")
    assert list(topics.counts(db)) == ["trades", "trades/fishing"]
