from lab import bench, create
from lab.instruments import import_run


def test_a_repeat_run_supersedes_the_first():
    db = create()
    bench.receive(db, "School kitchen")
    for reading in ("OVER", "14.2"):
        import_run(db, ["sample,analyte,reading,operator,time", f"1,lead,{reading},«staff[0]»,5"])
    assert db.execute("SELECT value FROM results").fetchall() == [(14.2,)]
