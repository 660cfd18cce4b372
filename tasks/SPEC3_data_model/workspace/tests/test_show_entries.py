from studbook import create
from studbook.show_entries import import_sheet


def test_one_bad_line_does_not_stop_the_import():
    db = create(":memory:")
    db.execute("INSERT INTO studs (prefix) VALUES ('«studs[0]»')")
    header = "stud,name,class,born,sire,dam"
    sheet = [header, "«studs[0]»,Pip,colt,2024-05-01,Nobody,", "«studs[0]»,Dot,filly,2024-05-03,,"]
    assert import_sheet(db, sheet) == [(2, "Nobody is not in the book")]
    assert [row["name"] for row in db.execute("SELECT name FROM ponies")] == ["Dot"]
