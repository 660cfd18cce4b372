from reelock.batch import Batch
from reelock.lan import Lan


def test_a_batch_finishes_and_frees_the_reel():
    lan = Lan("dustbust")
    batch = Batch(lan.stations["dustbust"], "gala-1931/1", range(3), lambda old: "clean")
    for _ in range(20):
        batch.step(lan.now)
        lan.run(1)
    assert (batch.left, lan.servers["leases"].board(lan.now)) == ([], {})
